import type { CaseBody } from "shared/Config/Devices";
import { glyphs, place } from "../gui";

/** What a pattern is drawn on. No pattern needs clipping, so a case may be shown at any angle. */
export interface Canvas {
	readonly layer: Frame;
	readonly body: CaseBody;
	readonly base: Color3;
	readonly color: Color3;
}

export type Painter = (canvas: Canvas) => void;

/** The height of the back at `x`, which the rounded corners cut short. */
export function heightAt({ width, height, corner }: CaseBody, x: number): number {
	const intoCorner = math.clamp(corner - math.min(x, width - x), 0, corner);
	return height - 2 * (corner - math.sqrt(corner ** 2 - intoCorner ** 2));
}

/** One label for a whole column of glyphs: lines are evenly spaced in any font, while spaces are not. */
export function column({ layer, body, color }: Canvas, x: number, pitch: number, lines: readonly string[]): TextLabel {
	const label = glyphs(layer, lines.join("\n"));
	place(label, body, x, body.height / 2, pitch * 2, pitch * lines.size());
	label.TextColor3 = color;
	return label;
}
