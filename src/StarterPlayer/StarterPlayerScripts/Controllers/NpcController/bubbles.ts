import { untracked } from "@rbxts/charm";
import { TweenService } from "@rbxts/services";
import { keepTidy, Voice } from "client/Controllers/overheads";
import { reducedMotion, uiScale } from "client/State/device";
import { Fonts, Palette, TextSize } from "client/UI/theme";
import { drawCase } from "shared/CaseBuilder";
import { glyphs, group, round, stroke } from "shared/CaseBuilder/gui";
import { INK, paint, WHITE } from "shared/CaseBuilder/palette";
import { Colors } from "shared/Config/Colors";
import { Figures } from "shared/Config/Figures";
import { wishedCase } from "shared/Rules/wishedCase";
import type { OrderSpec } from "shared/Types";
import type { Figure } from "./Figure";

/** From the middle of a head to just over its hat. */
const OVERHEAD = 2.1;
const SPEECH = { width: 140, height: 110, padding: 8 } as const;
/** Partly in pixels, so that it neither looms nor dwindles. */
const REQUEST = { studs: 1.3, pixels: 24, widthShare: 0.85, seatedShare: 0.8 } as const;
const TAG = { width: 200, height: 44, barWidth: 68 } as const;
const HEARTS_RISE = new TweenInfo(5, Enum.EasingStyle.Quad, Enum.EasingDirection.In);

function overhead(figure: Figure, name: string, size: UDim2): BillboardGui {
	const gui = new Instance("BillboardGui");
	gui.Name = name;
	gui.Size = size;
	gui.SizeOffset = new Vector2(0, 0.5);
	gui.StudsOffset = new Vector3(0, OVERHEAD * figure.scale, 0);
	gui.MaxDistance = Figures.bubbleRange;
	gui.LightInfluence = 0;
	gui.ZIndexBehavior = Enum.ZIndexBehavior.Sibling;
	gui.Parent = figure.head();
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

/** Sized in pixels, so that it can be read on a phone from across the shop. */
function words(parent: Instance, text: string, scale: number): TextLabel {
	const label = glyphs(parent, text);
	label.Name = "Words";
	label.FontFace = Fonts.title;
	label.TextColor3 = INK;
	label.TextScaled = false;
	label.TextSize = math.ceil(TextSize.small * math.max(1, scale));
	label.AnchorPoint = new Vector2(0.5, 1);
	const padding = new Instance("UIPadding");
	padding.PaddingLeft = padding.PaddingRight = new UDim(0, SPEECH.padding * scale);
	padding.PaddingTop = padding.PaddingBottom = new UDim(0, (SPEECH.padding * scale) / 2);
	padding.Parent = label;
	return label;
}

/** A thought: the case that the customer hopes for, with its colour's symbol, or a die if anything will do. */
export function requestBubble(figure: Figure, order: OrderSpec, isSeated: boolean): BillboardGui {
	const share = isSeated ? REQUEST.seatedShare : 1;
	const [studs, pixels] = [REQUEST.studs * share, REQUEST.pixels * share * untracked(uiScale)];
	const size = new UDim2(studs * REQUEST.widthShare, pixels * REQUEST.widthShare, studs, pixels);
	const gui = keepTidy(overhead(figure, "Request", size), Voice.label);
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

/** It grows upwards with larger text. An alarm is marked with a siren, and shows through walls. */
export function speechBubble(figure: Figure, text: string, voice: Voice, hearts = 0): BillboardGui {
	const scale = untracked(uiScale);
	const [width, height] = [SPEECH.width * scale, SPEECH.height * scale];
	const gui = overhead(figure, "Speech", UDim2.fromOffset(width, height));
	keepTidy(gui, voice, UDim2.fromOffset(width, height * (hearts > 0 ? 0.7 : 0.45)));
	const bubble = words(gui, text, scale);
	bubble.AutomaticSize = Enum.AutomaticSize.Y;
	bubble.TextWrapped = true;
	fill(arrange(bubble, 0.5, 0.96, 0.94, 0.38), voice === Voice.alarm ? Palette.guide : WHITE, 0.35, 0.05);
	if (voice === Voice.alarm) {
		gui.AlwaysOnTop = true;
		arrange(glyphs(gui, "🚨"), 0.3, 0.18, 0.4, 0.38).Name = "Siren";
	}
	if (hearts > 0) {
		const label = arrange(glyphs(gui, "💖".rep(hearts)), 0.15, 0.3, 0.7, 0.24);
		label.Name = "Hearts";
		const risen = { Position: UDim2.fromScale(0.15, 0), TextTransparency: 1 };
		if (!untracked(reducedMotion)) TweenService.Create(label, HEARTS_RISE, risen).Play();
	}
	return gui;
}

export interface NameTag {
	readonly gui: BillboardGui;
	/** Undefined for an idle employee, who has no bar. */
	readonly bar?: Frame;
}

export function nameTag(figure: Figure, name: string, hasBar: boolean): NameTag {
	const scale = math.max(1, untracked(uiScale));
	const gui = overhead(figure, "NameTag", UDim2.fromOffset(TAG.width * scale, TAG.height * scale));
	keepTidy(gui, Voice.label, UDim2.fromOffset(TAG.barWidth * scale, TAG.height * scale));
	const plate = fill(arrange(words(gui, name, scale), 0.5, hasBar ? 0.64 : 0.92, 0, 0.55), WHITE, 0.5, 0.07);
	plate.TextWrapped = false;
	plate.AutomaticSize = Enum.AutomaticSize.X;
	if (!hasBar) return { gui };
	const share = TAG.barWidth / TAG.width;
	const track = fill(arrange(group(gui, "Track"), (1 - share) / 2, 0.74, share, 0.2), WHITE, 0.5, 0.18);
	const bar = arrange(group(track, "Progress"), 0, 0, 0, 1);
	bar.BackgroundColor3 = Palette.action;
	bar.BackgroundTransparency = 0;
	round(bar, 0.5);
	return { gui, bar };
}
