import { type DecorSlotId, type DecorVariant, DecorVariants, type VariantOf } from "shared/Config/Decor";
import { shopRoom } from "shared/Config/Layout";
import { Capacity } from "shared/Config/Shop";
import { Tycoon } from "shared/Config/Tycoon";
import { DELIVERY_BOX, EXPANSION_OUTLINE, SHUTTERED_STYLES, shutteredFixture, sized } from "shared/ShopPlan";
import { FURNITURE } from "../decor/furniture";
import { MACHINES } from "../decor/machines";
import { ORNAMENTS } from "../decor/ornaments";
import { SIGNS } from "../decor/signs";
import { floor } from "../decor/surfaces";
import { WALL_HANGINGS } from "../decor/wallHangings";
import type { Art } from "../decor/art";
import type { Pieces } from "../kit";
import { Hue } from "../palette";
import { exterior, walls } from "./building";
import { counter, rack, seats, tipJar, toolBoard, waitingTable, workbench } from "./fittings";
import { shutteredShop } from "./shuttered";
import { trimmings } from "./trimmings";
import { deliveryBox, expansionOutline, TYCOON_PROPS } from "./tycoon";

/** The other three slots are one shape in many colours. */
type PropSlot = Exclude<DecorSlotId, "wallPaint" | "floor" | "benchColor">;

const DECOR_PROPS: Art<PropSlot> = { ...SIGNS, ...WALL_HANGINGS, ...FURNITURE, ...ORNAMENTS, ...MACHINES };

/** The pieces of everything that can stand on a plot, by template name. */
export function shopDesigns(): Map<string, Pieces> {
	const designs = new Map<string, Pieces>([
		["seats", seats(0, Capacity.basic.seats)],
		["counter", counter()],
		["toolBoard", toolBoard()],
		["rack", rack()],
		["tipJar", tipJar()],
		[DELIVERY_BOX, deliveryBox()],
		[EXPANSION_OUTLINE, expansionOutline()],
	]);

	function addBothSizes(name: string, make: (expanded: boolean) => Pieces): void {
		for (const expanded of [false, true]) designs.set(sized(name, expanded), make(expanded));
	}

	function addDecor({ id, slot, hex }: DecorVariant): void {
		if (slot === "wallPaint") addBothSizes(id, (expanded) => walls(shopRoom(expanded), hex));
		else if (slot === "floor")
			addBothSizes(id, (expanded) => floor(shopRoom(expanded), id as VariantOf<"floor">, hex));
		else if (slot === "benchColor") designs.set(id, workbench(hex));
		else designs.set(id, DECOR_PROPS[id as VariantOf<PropSlot>](hex));
	}

	addBothSizes("building", (expanded) => [exterior(shopRoom(expanded), Hue.pink, "F76FA8"), trimmings(expanded)]);
	addBothSizes("waitingTable", waitingTable);
	for (const id of Tycoon.ids) designs.set(id, TYCOON_PROPS[id]());
	for (const variant of DecorVariants.all) addDecor(variant);
	for (let style = 0; style < SHUTTERED_STYLES; style++)
		designs.set(shutteredFixture(style).template, shutteredShop(style));
	return designs;
}
