import { nodeOf } from "../instances/nodeOf";
import type { Extent } from "./box";

export type TextObject = TextLabel | TextButton | TextBox;

/** How far each character from space to tilde advances, in hundredths of the text size, as the renderer draws it. */
const FREDOKA_ADVANCES = [
	21, 22, 36, 62, 40, 70, 62, 17, 32, 32, 42, 44, 20, 36, 20, 44, 51, 34, 51, 51, 49, 44, 47, 47, 48, 47, 20, 20, 52,
	40, 52, 43, 75, 64, 54, 56, 58, 53, 53, 59, 58, 22, 46, 53, 49, 72, 60, 64, 53, 69, 52, 48, 61, 60, 65, 83, 62, 57,
	53, 29, 44, 29, 44, 69, 40, 50, 49, 43, 50, 48, 37, 49, 50, 21, 21, 45, 27, 71, 50, 50, 48, 48, 38, 41, 37, 50, 53,
	66, 47, 50, 49, 32, 18, 32, 54,
];
const SANS_ADVANCES = [
	24, 24, 36, 59, 53, 72, 60, 19, 30, 30, 36, 49, 22, 32, 22, 32, 56, 32, 49, 49, 57, 49, 53, 51, 54, 53, 22, 22, 49,
	49, 49, 49, 85, 63, 63, 60, 68, 55, 53, 64, 67, 27, 45, 61, 50, 79, 67, 70, 60, 70, 61, 53, 51, 65, 61, 96, 59, 56,
	55, 30, 32, 30, 50, 41, 50, 51, 57, 49, 57, 52, 32, 58, 57, 25, 25, 54, 25, 86, 57, 54, 57, 57, 36, 44, 36, 57, 49,
	77, 49, 49, 45, 32, 26, 32, 49,
];
const FIRST_CHARACTER = 32;
const LETTER_ADVANCE = 55;
const FIRST_SYMBOL = 0x2190;
const EMOJI_ADVANCE = 100;
/** Roblox rounds each glyph up to a whole pixel, unless it is within this much of the one below. */
const ROUNDING_SLACK = 0.2;
/** Roblox adds pixels for the player's text size setting, and does not say how many. These are our guess. */
const PREFERRED_GROWTH = { Medium: 0, Large: 4, Larger: 10, Largest: 14 };
const ZERO_WIDTH = new Set([0x200d, 0xfe0f]);
const ESCAPES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&apos;": "'", "&amp;": "&" };

export function isText(object: Instance): object is TextObject {
	const className = object.ClassName;
	return className === "TextLabel" || className === "TextButton" || className === "TextBox";
}

/** The text without its rich text markup. */
export function contentText(object: TextObject): string {
	if (!object.RichText) return object.Text;
	return object.Text.gsub("<br%s*/>", "\n")[0].gsub("%b<>", "")[0].gsub("&%a+;", ESCAPES)[0];
}

/** TextSize, grown by the player's setting and held to a UITextSizeConstraint. */
export function drawnSizeOf(object: TextObject): number {
	const size = object.TextSize + PREFERRED_GROWTH[nodeOf(object).context.joinOptions.textSize ?? "Medium"];
	const limit = object.FindFirstChildOfClass("UITextSizeConstraint");
	return limit === undefined ? size : math.min(math.max(size, limit.MinTextSize), limit.MaxTextSize);
}

function widthOf(text: string, size: number, advances: readonly number[]): number {
	let width = 0;
	for (const [, code] of utf8.codes(text)) {
		if (ZERO_WIDTH.has(code)) continue;
		const advance = advances[code - FIRST_CHARACTER] ?? (code < FIRST_SYMBOL ? LETTER_ADVANCE : EMOJI_ADVANCE);
		width += math.ceil((advance * size) / 100 - ROUNDING_SLACK);
	}
	return width;
}

/** An estimate of the room that text takes, breaking between words at `wrapAt` pixels. */
export function measureText(text: string, size: number, family: string, wrapAt: number): Extent {
	if (text === "") return { width: 0, height: 0 };

	const advances = family.find("Fredoka", 1, true)[0] !== undefined ? FREDOKA_ADVANCES : SANS_ADVANCES;
	const space = widthOf(" ", size, advances);
	let widest = 0;
	let lines = 0;
	for (const paragraph of text.split("\n")) {
		let line = -space;
		lines += 1;
		for (const word of paragraph.split(" ")) {
			const width = widthOf(word, size, advances);
			if (line > 0 && line + space + width > wrapAt) {
				lines += 1;
				line = -space;
			}
			line += space + width;
			widest = math.max(widest, line);
		}
	}
	return { width: widest, height: lines * size };
}

/** The room that an object's text takes in a box `width` wide, under UIScales that multiply to `scale`. */
export function textExtent(object: TextObject, width: number, scale: number): Extent {
	const wrapAt = object.TextWrapped ? width / scale : math.huge;
	const extent = measureText(contentText(object), drawnSizeOf(object), object.FontFace.Family, wrapAt);
	return { width: extent.width * scale, height: extent.height * object.LineHeight * scale };
}
