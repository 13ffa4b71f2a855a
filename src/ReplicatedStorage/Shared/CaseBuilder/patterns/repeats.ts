import { stroke } from "../gui";
import { column, heightAt, type Painter } from "./canvas";

/** A glyph in staggered columns, `pitch` sticker widths apart, and thickened by `weight` of its size. */
function repeated(glyph: string, pitch: number, weight?: number): Painter {
	return (canvas) => {
		const { body } = canvas;
		const rows = math.round(body.height / (pitch * body.stickerSize));
		const size = (body.height * 0.96) / rows;
		const columns = 2 * math.round(body.width / size / 1.5 - 0.5) + 1;
		const step = body.width / (columns + 0.5);
		for (const index of $range(0, columns - 1)) {
			const x = body.width / 2 + (index - (columns - 1) / 2) * step;
			let count = rows - (index % 2);
			while (count * size > heightAt(body, x) + size * 0.15) count -= 2;
			const label = column(canvas, x, size, table.create(count, glyph));
			if (weight !== undefined)
				stroke(label, canvas.color, weight).ApplyStrokeMode = Enum.ApplyStrokeMode.Contextual;
		}
	};
}

export const polkaDots: Painter = repeated("●", 0.66);
// The solid heart is also an emoji, which would ignore the colour.
export const hearts: Painter = repeated("♡", 0.78, 0.06);
export const stars: Painter = repeated("★", 0.78);
