import { DecorSlots, DecorVariants } from "shared/Config/Decor";
import { Tycoon } from "shared/Config/Tycoon";
import { decorFixture, type Fixture, shopPlan } from "shared/ShopPlan";
import { saveAt } from "test/support/samples";
import { placed } from "world/kit";
import { shopDesigns } from "world/shop";
import { garden } from "world/town/garden";
import { around, type Box, boxesOf, type PieceBox } from "./boxes";

export interface Thing {
	readonly name: string;
	/** Things of one kind, such as a slot's variants, never stand in a shop together. */
	readonly kind: string;
	readonly boxes: readonly PieceBox[];
	readonly bounds: Box;
}

function thing(name: string, boxes: readonly PieceBox[]): Thing {
	return { name, kind: name.split(".")[0], boxes, bounds: around(boxes) };
}

/** A plot with all that a shop of this size can hold, and every variant of every slot at once. In plot space. */
export function showroom(expanded: boolean): Thing[] {
	const designs = shopDesigns();
	const built = Tycoon.ids.filter((id) => expanded || id !== "waitingExpand");
	const decor = DecorVariants.all
		.filter(
			({ id, slot }) =>
				DecorSlots.byId[slot].default !== id && (expanded || DecorSlots.byId[slot].needsExpansion !== true),
		)
		.map(({ id }) => decorFixture(id, expanded));
	const fixtures: Fixture[] = [...shopPlan(saveAt(10, built)), ...decor];
	return [
		thing("garden", boxesOf(garden(1))),
		...fixtures.map(({ template, at }) =>
			thing(template, boxesOf(placed(at, designs.get(template) ?? error(`No design for ${template}`)))),
		),
	];
}
