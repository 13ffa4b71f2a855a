import { TweenService } from "@rbxts/services";
import { drawCase } from "shared/CaseBuilder";
import { glyphs, group, round, stroke } from "shared/CaseBuilder/gui";
import { INK, paint, WHITE } from "shared/CaseBuilder/palette";
import { Colors } from "shared/Config/Colors";
import { Figures } from "shared/Config/Figures";
import { wishedCase } from "shared/Rules/wishedCase";
import type { OrderSpec } from "shared/Types";
import type { Figure } from "./Figure";

/** From the middle of a grown-up's body to just over their hat. */
const OVERHEAD = 3.7;
const HEARTS_RISE = new TweenInfo(2.5, Enum.EasingStyle.Sine, Enum.EasingDirection.In);

/** Sized in studs. */
function overhead(figure: Figure, name: string, width: number, height: number): BillboardGui {
	const gui = new Instance("BillboardGui");
	gui.Name = name;
	gui.Size = UDim2.fromScale(width, height);
	gui.StudsOffset = new Vector3(0, OVERHEAD * figure.scale + height / 2, 0);
	gui.MaxDistance = Figures.bubbleRange;
	gui.LightInfluence = 0;
	gui.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;
	gui.Parent = figure.body();
	return gui;
}

function arrange<T extends GuiObject>(gui: T, x: number, y: number, width: number, height: number): T {
	gui.Position = UDim2.fromScale(x, y);
	gui.Size = UDim2.fromScale(width, height);
	return gui;
}

function fill<T extends GuiObject>(gui: T, color: Color3, corner: number, line: number): T {
	gui.BackgroundColor3 = color;
	gui.BackgroundTransparency = 0;
	round(gui, corner);
	stroke(gui, INK, line);
	return gui;
}

function words(parent: GuiObject, text: string): TextLabel {
	const label = glyphs(parent, text);
	label.Name = "Words";
	label.FontFace = new Font("rbxasset://fonts/families/FredokaOne.json");
	label.TextColor3 = INK;
	return label;
}

/** A thought: the case that the customer hopes for, with its colour's symbol, or a die if anything will do. */
export function requestBubble(figure: Figure, order: OrderSpec): BillboardGui {
	const gui = overhead(figure, "Request", 2.5, 2.9);
	const cloud = fill(arrange(group(gui, "Cloud"), 0.04, 0.03, 0.92, 0.79), WHITE, 0.3, 0.03);
	fill(arrange(group(gui, "Tail"), 0.43, 0.86, 0.14, 0.12), WHITE, 0.5, 0.18);
	drawCase(arrange(group(cloud, "Wish"), 0.1, 0.08, 0.8, 0.84), wishedCase(order));
	const { baseColor } = order.request;
	const symbol = glyphs(cloud, baseColor !== undefined ? Colors.byId[baseColor].symbol : "🎲");
	fill(
		arrange(symbol, 0.68, 0.68, 0.34, 0.34),
		baseColor !== undefined ? paint(baseColor) : WHITE,
		0.35,
		0.07,
	).ZIndex = 2;
	return gui;
}

export function speechBubble(figure: Figure, text: string, hearts = 0): BillboardGui {
	const gui = overhead(figure, "Speech", 5, 3);
	const bubble = fill(arrange(group(gui, "Bubble"), 0.02, 0.45, 0.96, 0.5), WHITE, 0.4, 0.045);
	arrange(words(bubble, text), 0.06, 0.1, 0.88, 0.8);
	if (hearts > 0) {
		const label = arrange(glyphs(bubble, "💖".rep(hearts)), 0.2, -0.6, 0.6, 0.55);
		label.Name = "Hearts";
		TweenService.Create(label, HEARTS_RISE, { Position: UDim2.fromScale(0.2, -0.9), TextTransparency: 1 }).Play();
	}
	return gui;
}

export interface NameTag {
	readonly gui: BillboardGui;
	/** Undefined for an idle employee, who has no bar. */
	readonly bar?: Frame;
}

export function nameTag(figure: Figure, name: string, hasBar: boolean): NameTag {
	const gui = overhead(figure, "NameTag", 3.2, 1.4);
	const plate = fill(arrange(group(gui, "Plate"), 0.18, hasBar ? 0.05 : 0.42, 0.64, 0.5), WHITE, 0.5, 0.07);
	arrange(words(plate, name), 0.08, 0.06, 0.84, 0.88);
	if (!hasBar) return { gui };
	const track = fill(arrange(group(gui, "Track"), 0.03, 0.66, 0.94, 0.28), WHITE, 0.5, 0.13);
	const bar = arrange(group(track, "Progress"), 0, 0, 0, 1);
	bar.BackgroundColor3 = Color3.fromHex("3DDC97");
	bar.BackgroundTransparency = 0;
	round(bar, 0.5);
	return { gui, bar };
}
