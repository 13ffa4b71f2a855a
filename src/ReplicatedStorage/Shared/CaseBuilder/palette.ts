import { type ColorId, Colors } from "shared/Config/Colors";

export const WHITE: Color3 = new Color3(1, 1, 1);
export const INK: Color3 = Color3.fromHex("2B2140");
export const SILVER: Color3 = Color3.fromHex("C9CEDB");
export const GOLD: Color3 = Color3.fromHex("FFC933");

const DARK_BELOW = 0.36;
/** Two colours closer than this, in RGB, blur into one on a rack. */
const MIN_DISTANCE = 0.24;

/** Colours of one brightness shimmer, whatever their hues. */
export const MIN_BRIGHTNESS_GAP = 0.2;
const NEAR_WHITE = 0.93;
/** Hues. A darker yellow is mud, so it deepens to amber. */
const YELLOW = { from: 0.11, to: 0.19, deepened: 0.095 } as const;

export function brightness({ R, G, B }: Color3): number {
	return 0.3 * R + 0.59 * G + 0.11 * B;
}

export function isAlike(a: Color3, b: Color3): boolean {
	return new Vector3(a.R - b.R, a.G - b.G, a.B - b.B).Magnitude < MIN_DISTANCE;
}

export function paint(id: ColorId): Color3 {
	return Color3.fromHex(Colors.byId[id].hex);
}

function isDark(color: Color3): boolean {
	return brightness(color) < DARK_BELOW;
}

/** A relative of the colour that stands out against it: richer for a light one, paler for a dark one. */
export function accent(color: Color3): Color3 {
	if (isDark(color)) return color.Lerp(WHITE, 0.38);
	const [hue, saturation, value] = color.ToHSV();
	return Color3.fromHSV(hue, math.min(1, saturation * 1.2 + 0.16), value * 0.76);
}

/** The colour, made paler or deeper where it would vanish: pink dots on a pink case still show. */
export function against(base: Color3, color: Color3): Color3 {
	const [ground, own] = [brightness(base), brightness(color)];
	const isClear = own > NEAR_WHITE ? !isAlike(base, color) : math.abs(own - ground) >= MIN_BRIGHTNESS_GAP;
	if (isClear) return color;
	const paler = ground + MIN_BRIGHTNESS_GAP;
	if (paler < NEAR_WHITE && (own > ground || isDark(base)))
		return color.Lerp(WHITE, math.max(0, paler - own) / (1 - own));
	const [ownHue, saturation] = color.ToHSV();
	const hue = ownHue > YELLOW.from && ownHue < YELLOW.to ? YELLOW.deepened : ownHue;
	const richer = math.min(1, saturation * 1.4 + 0.16);
	const value = (ground - MIN_BRIGHTNESS_GAP) / brightness(Color3.fromHSV(hue, richer, 1));
	return Color3.fromHSV(hue, richer, math.min(1, value));
}
