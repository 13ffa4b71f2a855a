import { tr } from "client/State/language";
import { Colors } from "shared/Config/Colors";
import { Customers } from "shared/Config/Customers";
import { DecorSlots } from "shared/Config/Decor";
import { Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import { Shapes } from "shared/Config/Shapes";
import { Stickers } from "shared/Config/Stickers";
import { Tycoon } from "shared/Config/Tycoon";
import type { TextTable } from "shared/Locale";
import { decorSlotNames } from "shared/Locale/decor";
import { colorNames, deviceNames, patternNames, shapeNames } from "shared/Locale/materials";
import { customerNames, tycoonNames } from "shared/Locale/names";
import { newsText } from "shared/Locale/screens";
import { customerIcons, deviceIcons, patternIcons, shapeIcons, tycoonIcons } from "./icons";
import { Apps } from "./Phone/apps";
import { Palette, tint } from "./theme";

export interface Unlock {
	readonly name: string;
	readonly emoji: string;
	readonly color: Color3;
}

/** What a level brings, the most exciting first. */
export function unlocksAt(level: number): Unlock[] {
	function from<Row extends { readonly id: string; readonly unlockLevel: number }>(
		rows: readonly Row[],
		names: TextTable<Row["id"]>,
		look: (row: Row) => readonly [emoji: string, color: Color3],
	): Unlock[] {
		return rows
			.filter((row) => row.unlockLevel === level)
			.map((row) => {
				const [emoji, color] = look(row);
				return { name: tr(names[row.id as Row["id"]]), emoji, color };
			});
	}

	const pale = (color: Color3): Color3 => tint(color, 0.55);
	const stickers = Stickers.all.filter((sticker) => sticker.unlockLevel === level);
	const stickerPack = stickers.isEmpty()
		? []
		: [{ name: tr(newsText.stickers, { count: stickers.size() }), emoji: stickers[0].emoji, color: Palette.white }];
	return [
		...from(Tycoon.all, tycoonNames, ({ id }) => [tycoonIcons[id], Palette.guide]),
		...from(Customers.all, customerNames, ({ id }) => [customerIcons[id], pale(Palette.pink)]),
		...Apps.all
			.filter((app) => app.unlockLevel === level)
			.map(({ name, icon, color }) => ({ name: tr(newsText.app, { name: tr(name) }), emoji: icon, color })),
		...from(Devices.all, deviceNames, ({ id }) => [deviceIcons[id], pale(Palette.blue)]),
		...from(Shapes.all, shapeNames, ({ id }) => [shapeIcons[id], pale(Palette.blue)]),
		...from(Colors.all, colorNames, ({ symbol, hex }) => [symbol, Color3.fromHex(hex)]),
		...from(Patterns.all, patternNames, ({ id }) => [patternIcons[id], pale(Palette.gems)]),
		...stickerPack,
		...from(DecorSlots.all, decorSlotNames, ({ icon }) => [icon, pale(Palette.action)]),
	];
}
