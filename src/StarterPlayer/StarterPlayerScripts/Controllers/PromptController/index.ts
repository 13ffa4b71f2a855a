import { effect } from "@rbxts/charm";
import { ProximityPromptService, Workspace } from "@rbxts/services";
import { shownPrompt } from "client/State/prompts";
import { ownPlotId } from "client/State/shops";
import { plotOrigin } from "shared/Config/Layout";
import type { Controller } from "../Controller";
import { unseenPart } from "../unseenPart";
import { SHOP_PROMPTS, type ShopPrompt } from "./shopPrompts";

/** Level with a character's root, from which Roblox measures the distance. */
const PROMPT_HEIGHT = 3;

/** `spot` is in the space of `holder`. */
export function addPrompt(holder: BasePart, { name, spot, reach, offer }: ShopPrompt): void {
	const point = new Instance("Attachment");
	point.CFrame = new CFrame(spot.X, PROMPT_HEIGHT, spot.Z);
	point.Parent = holder;
	const prompt = new Instance("ProximityPrompt");
	prompt.Name = name;
	prompt.Style = Enum.ProximityPromptStyle.Custom;
	prompt.MaxActivationDistance = reach;
	prompt.RequiresLineOfSight = false;
	prompt.Triggered.Connect(() => offer()?.trigger());
	effect(() => {
		const current = offer();
		prompt.Enabled = current !== undefined;
		if (!current) return;
		prompt.ActionText = current.action;
		prompt.ObjectText = current.object;
	});
	prompt.Parent = point;
}

/** They are made on the owner's client alone, so a visitor has nothing to press. */
function addShopPrompts(): (() => void) | undefined {
	if (ownPlotId() === 0) return undefined;
	const holder = unseenPart(Workspace, "ShopPrompts", plotOrigin(ownPlotId()));
	for (const prompt of SHOP_PROMPTS) addPrompt(holder, prompt);
	return () => holder.Destroy();
}

function onShown(prompt: ProximityPrompt): void {
	const show = (): void => {
		shownPrompt({ prompt, action: prompt.ActionText, object: prompt.ObjectText });
	};
	const hide = (): void => {
		for (const connection of connections) connection.Disconnect();
		if (shownPrompt()?.prompt === prompt) shownPrompt(undefined);
	};
	const connections = [
		prompt.GetPropertyChangedSignal("ActionText").Connect(show),
		prompt.GetPropertyChangedSignal("ObjectText").Connect(show),
		prompt.PromptHidden.Connect(hide),
		prompt.Destroying.Connect(hide),
	];
	show();
}

export const PromptController: Controller = {
	start: () => {
		effect(addShopPrompts);
		ProximityPromptService.PromptShown.Connect((prompt) => {
			if (prompt.Style === Enum.ProximityPromptStyle.Custom) onShown(prompt);
		});
	},
};
