import { pick } from "shared/Chance";
import { type ColorId, Colors } from "shared/Config/Colors";
import { Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import { Stickers } from "shared/Config/Stickers";
import { blankCase } from "shared/Rules/craft";
import { fitSticker } from "shared/Rules/fitSticker";
import type { CaseRecipe } from "shared/Types";

const INKS: readonly ColorId[] = [
	"snowWhite",
	"hotPink",
	"lemonYellow",
	"snowWhite",
	"grapePurple",
	"cream",
	"skyBlue",
];
const STICKER_SPOTS = [
	[0.35, 0.8],
	[0.7, 0.5],
];

/** Cases for pictures. Forty of them have every shape, colour, finish, pattern and sticker between them. */
export function showcase(count: number): CaseRecipe[] {
	const random = new Random(4);
	const blanks: CaseRecipe[] = [];
	for (const { id, shapes } of Devices.all) for (const shape of shapes) blanks.push({ ...blankCase(id), shape });
	const cycle = <T>(all: readonly T[], index: number): T => all[index % all.size()];
	let stuck = 0;
	return table.create(count, 0).map((_, index) => {
		const blank = cycle(blanks, index * 3);
		const pattern = cycle(Patterns.all, index);
		const stickers = STICKER_SPOTS.filter(
			(_, spot) => spot < (index + math.floor(index / Patterns.all.size()) + 1) % 3,
		).map(([u, v]) =>
			fitSticker(blank.device, {
				id: cycle(Stickers.ids, stuck++),
				u,
				v,
				s: random.NextNumber(0.9, 1.3),
				r: random.NextNumber(-20, 20),
			}),
		);
		return {
			...blank,
			baseColor: cycle(Colors.ids, index),
			finish: index % 4 === 0 ? "glossy" : "matte",
			pattern: pattern.id,
			patternColor: pattern.tool === "roller" ? pick(random, INKS) : undefined,
			stickers,
		};
	});
}
