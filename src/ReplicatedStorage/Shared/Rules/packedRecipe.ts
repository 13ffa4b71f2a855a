import { Colors } from "shared/Config/Colors";
import { Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import { Shapes } from "shared/Config/Shapes";
import { Stickers } from "shared/Config/Stickers";
import type { CaseRecipe, PlacedSticker } from "shared/Types";

const FIELDS_BEFORE_STICKERS = 7;

/** A recipe as one short line. It holds ids, not wire indexes, so it outlives a change to Config. */
export function packRecipe({
	v,
	device,
	shape,
	baseColor,
	finish,
	pattern,
	patternColor,
	stickers,
}: CaseRecipe): string {
	const placed = stickers.map(({ id, u, v, s, r }) => `${id},${u},${v},${s},${r}`);
	return [v, device, shape, baseColor, finish, pattern ?? "", patternColor ?? "", ...placed].join(" ");
}

function unpackSticker(packed: string): PlacedSticker | undefined {
	const fields = packed.split(",");
	const id = fields.shift();
	const numbers = fields.mapFiltered((field) => tonumber(field));
	const [u, v, s, r] = numbers;
	return Stickers.has(id) && numbers.size() === 4 ? { id, u, v, s, r } : undefined;
}

/** Nothing if it names what this server does not know, as one made on a newer server may. */
export function unpackRecipe(packed: string): CaseRecipe | undefined {
	const fields = packed.split(" ");
	const [v, device, shape, baseColor, finish, pattern, patternColor] = fields;
	const placed = fields.filter((_, index) => index >= FIELDS_BEFORE_STICKERS);
	const stickers = placed.mapFiltered(unpackSticker);
	if (v !== "1" || stickers.size() < placed.size() || (finish !== "matte" && finish !== "glossy")) return undefined;
	if (!Devices.has(device) || !Shapes.has(shape) || !Colors.has(baseColor)) return undefined;
	if (pattern !== "" && !Patterns.has(pattern)) return undefined;
	if (patternColor !== "" && !Colors.has(patternColor)) return undefined;
	return {
		v: 1,
		device,
		shape,
		baseColor,
		finish,
		pattern: pattern === "" ? undefined : pattern,
		patternColor: patternColor === "" ? undefined : patternColor,
		stickers,
	};
}
