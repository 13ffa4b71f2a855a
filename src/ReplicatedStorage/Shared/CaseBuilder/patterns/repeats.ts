import { column, heightAt, type Painter } from "./canvas";

/** A glyph in staggered columns, `pitch` sticker widths apart. */
function repeated(glyph: string, pitch: number): Painter {
	return (canvas) => {
		const { body } = canvas;
		const size = pitch * body.stickerSize;
		const columns = 2 * math.round(body.width / size / 1.5 - 0.5) + 1;
		const step = body.width / (columns + 0.5);
		const rows = math.floor(body.height / size);
		for (const index of $range(0, columns - 1)) {
			const x = body.width / 2 + (index - (columns - 1) / 2) * step;
			let count = rows - (index % 2);
			while (count * size > heightAt(body, x) + size * 0.15) count -= 2;
			column(canvas, x, size, table.create(count, glyph));
		}
	};
}

export const polkaDots: Painter = repeated("●", 0.66);
export const hearts: Painter = repeated("♥", 0.78);
export const stars: Painter = repeated("★", 0.78);
