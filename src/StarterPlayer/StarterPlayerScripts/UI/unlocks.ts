import { tr } from "client/State/language";
import { Colors } from "shared/Config/Colors";
import { type CustomerId, Customers } from "shared/Config/Customers";
import { DecorSlots } from "shared/Config/Decor";
import { Devices } from "shared/Config/Devices";
import { Patterns } from "shared/Config/Patterns";
import { Shapes } from "shared/Config/Shapes";
import { Stickers } from "shared/Config/Stickers";
import { Tycoon } from "shared/Config/Tycoon";
import type { Text } from "shared/Locale";
import { decorSlotNames } from "shared/Locale/decor";
import { colorNames, deviceNames, patternNames, shapeNames, stickerNames } from "shared/Locale/materials";
import { customerNames, tycoonNames } from "shared/Locale/names";
import { newsText } from "shared/Locale/screens";
import { blankCase } from "shared/Rules/craft";
import type { CaseRecipe } from "shared/Types";
import { tycoonIcons } from "./icons";
import { Apps } from "./Phone/apps";
import { Palette } from "./theme";

export type Art = { readonly emoji: string } | { readonly recipe: CaseRecipe } | { readonly customer: CustomerId };

/** All of one kind of thing that a level brings. */
export interface Unlock {
	readonly name: string;
	readonly arts: readonly Art[];
	readonly color: Color3;
}

const MOST_NAMED = 2;
const SAMPLE: CaseRecipe = { ...blankCase("aphone"), baseColor: "bubblegumPink" };
const GROUNDS = ["grapePurple", "hotPink", "oceanTeal"] as const;

/** What a level brings, the most exciting first. */
export function unlocksAt(level: number): Unlock[] {
	function group<Row extends { readonly unlockLevel?: number }>(
		rows: readonly Row[],
		color: Color3,
		describe: (row: Row, index: number) => readonly [name: Text, art: Art],
		many = newsText.things,
	): Unlock[] {
		const found = rows.filter(({ unlockLevel }) => unlockLevel === level).map(describe);
		if (found.isEmpty()) return [];
		const name =
			found.size() > MOST_NAMED ? tr(many, { count: found.size() }) : found.map(([text]) => tr(text)).join(", ");
		return [{ name, color, arts: found.map(([, art]) => art) }];
	}

	// A new device's own shapes go without saying.
	const olderDevices = Devices.all.filter(({ unlockLevel }) => unlockLevel < level);
	const shapes = Shapes.all.filter(({ id }) => olderDevices.some((device) => device.shapes.includes(id)));
	const { guide, pink, blue, gems, action } = Palette;
	return [
		...group(Tycoon.all, guide, ({ id }) => [tycoonNames[id], { emoji: tycoonIcons[id] }]),
		...group(Customers.all, pink, ({ id }) => [customerNames[id], { customer: id }]),
		...group(Devices.all, blue, ({ id }) => [
			deviceNames[id],
			{ recipe: { ...blankCase(id), baseColor: SAMPLE.baseColor } },
		]),
		...group(shapes, action, ({ id }) => {
			const device = olderDevices.find((older) => older.shapes.includes(id))!.id;
			return [shapeNames[id], { recipe: { ...SAMPLE, device, shape: id } }];
		}),
		...group(Colors.all, blue, ({ id }) => [colorNames[id], { recipe: { ...SAMPLE, baseColor: id } }]),
		...group(
			Patterns.all,
			pink,
			({ id, tool }, index) => {
				const patternColor = tool === "roller" ? "snowWhite" : undefined;
				return [
					patternNames[id],
					{ recipe: { ...SAMPLE, baseColor: GROUNDS[index % GROUNDS.size()], pattern: id, patternColor } },
				];
			},
			newsText.patterns,
		),
		...group(Stickers.all, gems, ({ id, emoji }) => [stickerNames[id], { emoji }], newsText.stickers),
		...group(Apps.all, gems, ({ name, icon }) => [name, { emoji: icon }]),
		...group(DecorSlots.all, action, ({ id, icon }) => [decorSlotNames[id], { emoji: icon }]),
	];
}
