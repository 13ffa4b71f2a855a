import { build, planOf } from "shared/CaseBuilder";
import { dot } from "shared/CaseBuilder/blobs";
import { paint, WHITE } from "shared/CaseBuilder/palette";
import { Mould } from "shared/CaseBuilder/parts";
import { Spots } from "shared/Config/Layout";
import type { Order } from "shared/PlotState";
import { blankCase } from "shared/Rules/craft";
import { wishedCase } from "shared/Rules/wishedCase";
import type { CaseRecipe } from "shared/Types";
import type { Stage } from "./Actor";

const CASE_SIZE = 1.3;
const SLIP = { diameter: 1.7, thickness: 0.06 } as const;
const FACE_UP = CFrame.Angles(math.pi / 2, 0, 0);

/** A case lying on its screen, on a surface at `spot`. */
function lyingCase(recipe: CaseRecipe, spot: CFrame): Model {
	const { body, bounds } = planOf(recipe);
	const thickness = (body.thickness * CASE_SIZE) / math.max(bounds.Width, bounds.Height);
	const model = build(recipe, "low", CASE_SIZE);
	model.PivotTo(spot.mul(new CFrame(0, thickness / 2, 0)).mul(FACE_UP));
	return model;
}

/** An order on the waiting table: a blank case for its device, on a slip of the colour asked for. */
export function orderTicket(order: Order, { origin, folder }: Stage): Model {
	const spot = origin.mul(Spots.tableSlots[order.place.spot]);
	const { baseColor } = order.request;
	const mould = new Mould(Vector2.zero, 1);
	mould.rounded(dot(0, 0, SLIP.diameter, baseColor !== undefined ? paint(baseColor) : WHITE), 0, SLIP.thickness * 2);
	const ticket = mould.model;
	ticket.Name = "Ticket";
	ticket.PivotTo(spot.mul(FACE_UP));
	lyingCase(blankCase(order.device), spot.mul(new CFrame(0, SLIP.thickness, 0))).Parent = ticket;
	ticket.Parent = folder;
	return ticket;
}

/** The case that an employee is working on. */
export function workpiece(order: Order, { origin, folder }: Stage): Model {
	const model = lyingCase(wishedCase(order), origin.mul(Spots.staff[order.place.spot].case));
	model.Name = "Workpiece";
	model.Parent = folder;
	return model;
}
