import { computed, effect, untracked } from "@rbxts/charm";
import { Workspace } from "@rbxts/services";
import { screen } from "client/State/screens";
import { ownPlotId } from "client/State/shops";
import { plotOrigin } from "shared/Config/Layout";
import type { Controller } from "./Controller";

/** In plot space. It takes in the bench, the aisle and the door. */
const VIEW = CFrame.lookAt(new Vector3(1.5, 10.5, 21), new Vector3(-3.5, 0.5, 11));

const isChaseOn = computed(() => screen() === "thief");

function watchThief(): (() => void) | undefined {
	const camera = Workspace.CurrentCamera;
	if (!isChaseOn() || !camera) return undefined;
	const view = plotOrigin(untracked(ownPlotId)).mul(VIEW);
	// The bench hands its camera back in this same frame.
	const taking = task.defer(() => {
		camera.CameraType = Enum.CameraType.Scriptable;
		camera.CFrame = view;
	});
	return () => {
		task.cancel(taking);
		camera.CameraType = Enum.CameraType.Custom;
	};
}

/** Turns the camera from the bench to the thief's way out, so that the player sees the chase. */
export const ChaseController: Controller = {
	start: () => {
		effect(watchThief);
	},
};
