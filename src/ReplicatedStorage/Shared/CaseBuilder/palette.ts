import { type ColorId, Colors } from "shared/Config/Colors";

export const WHITE: Color3 = new Color3(1, 1, 1);
export const INK: Color3 = Color3.fromHex("2B2140");
export const SILVER: Color3 = Color3.fromHex("C9CEDB");
export const GOLD: Color3 = Color3.fromHex("FFC933");

const DARK_BELOW = 0.36;
/** Two colours closer than this, in RGB, blur into one on a rack. */
const MIN_DISTANCE = 0.24;

export function paint(id: ColorId): Color3 {
	return Color3.fromHex(Colors.byId[id].hex);
}

export function isDark({ R, G, B }: Color3): boolean {
	return 0.3 * R + 0.59 * G + 0.11 * B < DARK_BELOW;
}

/** A relative of the colour that stands out against it: richer for a light one, paler for a dark one. */
export function accent(color: Color3): Color3 {
	if (isDark(color)) return color.Lerp(WHITE, 0.38);
	const [hue, saturation, value] = color.ToHSV();
	return Color3.fromHSV(hue, math.min(1, saturation * 1.2 + 0.16), value * 0.76);
}

/** The colour, or its accent where it would vanish: pink dots on a pink case still show. */
export function against(base: Color3, color: Color3): Color3 {
	const distance = new Vector3(base.R - color.R, base.G - color.G, base.B - color.B).Magnitude;
	return distance < MIN_DISTANCE ? accent(color) : color;
}
