import { CaptureService } from "@rbxts/services";
import { playCue } from "client/Controllers/AudioController";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { menu } from "client/State/screens";
import { toast } from "client/State/toasts";
import { squareText } from "shared/Locale/gallery";
import { openPhone } from "./phone";

export function enterCase(caseId: number): void {
	request("GallerySubmit", caseId);
	openPhone("gallery");
}

export function dealEntries(): void {
	request("GalleryDeal");
}

export function likeEntry(cardId: number): void {
	playCue("star");
	request("Like", "entry", cardId);
}

export function poseForPhoto(): void {
	menu({ kind: "photo" });
}

/** Roblox leaves our buttons out of the picture, and asks the player whether to keep it. */
export function takePhoto(): void {
	playCue("pop");
	CaptureService.TakeScreenshotCaptureAsync((result: Enum.ScreenshotCaptureResult, capture?: Capture) => {
		if (result !== Enum.ScreenshotCaptureResult.Success) return toast(tr(squareText.noPhoto), "📷");
		// The typings know only content ids, but the method takes captures too.
		CaptureService.PromptSaveCapturesToGallery([capture as never], () => undefined);
	});
}
