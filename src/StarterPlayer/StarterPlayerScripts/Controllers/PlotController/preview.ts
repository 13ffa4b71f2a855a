import { computed, effect, untracked } from "@rbxts/charm";
import { Workspace } from "@rbxts/services";
import { Trove } from "@rbxts/trove";
import { decorPreview } from "client/State/decorPreview";
import { isOwnShopExpanded } from "client/State/ownShop";
import { ownPlotId } from "client/State/shops";
import { DecorVariants } from "shared/Config/Decor";
import { decorView, plotOrigin } from "shared/Config/Layout";
import { cloneFixture } from "shared/Plots";
import { decorFixture } from "shared/ShopPlan";
import { hideAvatars } from "../hideAvatars";
import { putOnStage } from "./parts";
import { letterSign } from "./sign";

const previewedSlot = computed(() => {
	const variant = decorPreview();
	return variant === undefined ? undefined : DecorVariants.byId[variant].slot;
});

function showVariant(): (() => void) | undefined {
	const variant = decorPreview();
	if (variant === undefined) return undefined;
	const plotId = ownPlotId();
	const model = putOnStage(cloneFixture(plotId, decorFixture(variant, isOwnShopExpanded())));
	const stopLettering = untracked(() => letterSign(model, plotId, () => true));
	return () => {
		stopLettering?.();
		model.Destroy();
	};
}

function lookAtSlot(): (() => void) | undefined {
	const slot = previewedSlot();
	const camera = Workspace.CurrentCamera;
	if (slot === undefined || !camera) return undefined;
	const before = camera.CFrame;
	camera.CameraType = Enum.CameraType.Scriptable;
	camera.CFrame = plotOrigin(ownPlotId()).mul(decorView(slot, isOwnShopExpanded()));
	camera.Focus = camera.CFrame;
	const trove = new Trove();
	hideAvatars(trove);
	return () => {
		trove.destroy();
		camera.CFrame = before;
		camera.CameraType = Enum.CameraType.Custom;
	};
}

export function startPreviews(): void {
	effect(showVariant);
	effect(lookAtSlot);
}
