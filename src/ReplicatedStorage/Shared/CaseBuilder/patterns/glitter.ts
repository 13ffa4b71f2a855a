import { film } from "../gui";
import { WHITE } from "../palette";
import { type Canvas, column, heightAt, type Painter } from "./canvas";

const FLAKES = ["◆", "•", "•", "★", "·", "◆", "•", "★", " ", "•", "·"];
const COLUMNS_PER_STUD = 6.5;
const MAX_COLUMNS = 16;

function rainbow(hexes: readonly string[], shift: number): ColorSequence {
	const last = hexes.size() - 1;
	return new ColorSequence(
		hexes.map(
			(_, index) => new ColorSequenceKeypoint(index / last, Color3.fromHex(hexes[(index + shift) % (last + 1)])),
		),
	);
}

/** Columns of flakes, each with a size and an order of its own, so that no grid shows. */
function scatter(canvas: Canvas, hexes: readonly string[]): void {
	const { body } = canvas;
	const columns = math.min(math.round(body.width * COLUMNS_PER_STUD), MAX_COLUMNS);
	for (const index of $range(1, columns)) {
		const x = (body.width * (index + 0.3)) / (columns + 1.6);
		const size = body.stickerSize * (0.38 + 0.07 * ((index * 2) % 5));
		const lines: string[] = [];
		for (const row of $range(1, math.floor(heightAt(body, x) / size - 0.3))) {
			lines.push(FLAKES[(row * ((index % 9) + 1) + index * index) % FLAKES.size()]);
		}
		const gradient = new Instance("UIGradient");
		gradient.Rotation = 90;
		gradient.Color = rainbow(hexes, index * 2);
		gradient.Parent = column({ ...canvas, color: WHITE }, x, size, lines);
	}
}

export const glitterSprinkle: Painter = (canvas) =>
	scatter(canvas, ["FFFFFF", "FFC21F", "FFF2A8", "FF4FA3", "FFFFFF", "F5A300", "4FB8FF"]);

export const holoGlitter: Painter = (canvas) => {
	const sheen = film(canvas.layer, canvas.body, WHITE, 55, [
		[0, 0.6],
		[0.5, 0.8],
		[1, 0.6],
	]);
	sheen.Color = rainbow(["FF8AD8", "A98BFF", "6FE3FF", "8DFFC0", "FFF48A", "FF9AC8", "9C8BFF", "6FE3FF"], 0);
	scatter(canvas, ["FFFFFF", "E4FBFF", "FFFFFF", "FFF0FB"]);
};
