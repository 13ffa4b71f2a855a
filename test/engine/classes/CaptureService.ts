import { raise } from "../core/errors";
import { defineClass } from "../instances/defineClass";
import { nodeOf } from "../instances/nodeOf";
import { record } from "../media/effects";

const CAPTURE_SECONDS = 0.2;

/** No picture is taken. The player keeps every one, which is recorded as a "capture". */
defineClass("CaptureService", {
	clientMethods: {
		TakeScreenshotCaptureAsync: ({ context }, onReady: (result: EnumItem, capture: Instance) => void) =>
			context.after(CAPTURE_SECONDS, () =>
				onReady(
					Enum.ScreenshotCaptureResult.Success,
					context.create("Folder", { Name: "Screenshot" }).instance,
				),
			),
		PromptSaveCapturesToGallery: (
			{ context },
			captures: Array<Instance>,
			onResult: (saved: Map<Instance, boolean>) => void,
		) => {
			if (captures.isEmpty()) raise("There is no capture to save");
			for (const capture of captures) record("capture", nodeOf(capture));
			context.after(CAPTURE_SECONDS, () => onResult(new Map(captures.map((capture) => [capture, true]))));
		},
	},
});
