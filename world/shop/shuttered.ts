import { shopRoom } from "shared/Config/Layout";
import { SHUTTER } from "shared/ShopPlan";
import { box, finished, type Pieces, times } from "../kit";
import { heart } from "../motifs";
import { BARRIER, Hue } from "../palette";
import { exterior, LINTEL, walls } from "./building";

/** Trim, roof and shutter. */
const SCHEMES = [
	[Hue.sky, "6FA8F5", "DCEEFF"],
	[Hue.mint, "4FC9B0", "DDF8EC"],
	[Hue.lavender, "9F86F0", "ECE4FF"],
	[Hue.peach, "FF9478", "FFE9DA"],
] as const;

const SLATS = 7;

/** What stands on a plot that nobody has. */
export function shutteredShop(style: number): Pieces {
	const room = shopRoom(false);
	const [trim, tiles, shutter] = SCHEMES[style];
	const width = room.maxX - room.minX;
	const slat = LINTEL / SLATS;
	return [
		walls(room, Hue.cream),
		exterior(room, trim, tiles),
		box([width, LINTEL, 0.6], [0, LINTEL / 2, -0.4], Hue.white, BARRIER),
		box([width, 0.4, room.depth + 0.8], [0, -0.2, room.depth / 2 - 0.4], Hue.blush),
		finished(
			{ name: SHUTTER },
			times(SLATS, (index) =>
				box([width, slat, 0.12], [0, slat * (index + 0.5), -0.65], index % 2 === 0 ? shutter : Hue.white),
			),
			heart(3.4, 0.2, [0, 4.4, -0.8], trim),
		),
	];
}
