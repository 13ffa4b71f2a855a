import { createBinarySerializer, type Serializer } from "@rbxts/flamework-binary-serializer";
import { Colors } from "shared/Config/Colors";
import { Customers } from "shared/Config/Customers";
import { Devices } from "shared/Config/Devices";
import { EMPLOYEE_NAMES, SpeedTiers } from "shared/Config/Employees";
import { Patterns } from "shared/Config/Patterns";
import { Shapes } from "shared/Config/Shapes";
import { Steps } from "shared/Config/Steps";
import { StickerLimits, Stickers } from "shared/Config/Stickers";
import { AREAS, ORDER_STATES, type PlotUpdate } from "shared/PlotState";

// The peer's schema for a PlotState packet, as its transformer would write it, with the smallest type for each field.

type Schema = readonly unknown[];
type Fields = Readonly<Record<string, Schema>>;

const [u8, u16, f64, bool]: Schema[] = [["u8"], ["u16"], ["f64"], ["boolean"]];
const literal = (values: readonly defined[]): Schema => ["literal", values, values.size() === 1 ? -1 : 0];
const optional = (schema: Schema): Schema => ["optional", schema];
const array = (schema: Schema): Schema => ["array", schema];

function entries<T extends defined>(record: Readonly<Record<string, T>>): [string, T][] {
	return [...(record as unknown as Map<string, T>)].sort((a, b) => a[0] < b[0]);
}

const object = (fields: Fields): Schema => ["object_raw", entries(fields)];

const color = literal(Colors.ids);
const finish = literal(["matte", "glossy"]);
const state = literal(ORDER_STATES);
const workSec = literal(SpeedTiers.map((tier) => tier.workSec));
const names = array(literal(EMPLOYEE_NAMES));
const place = object({ area: literal(AREAS), spot: u8 });

const recipe = object({
	v: literal([1]),
	device: literal(Devices.ids),
	shape: literal(Shapes.ids),
	baseColor: color,
	finish,
	pattern: optional(literal(Patterns.ids)),
	patternColor: optional(color),
	stickers: array(object({ id: literal(Stickers.ids), u: u8, v: u8, s: u8, r: u16 })),
});

const spec: Fields = {
	customerType: literal(Customers.ids),
	look: u8,
	device: literal(Devices.ids),
	steps: ["tuple", Steps.ids.map(() => bool)],
	pairIndex: optional(literal([1, 2])),
	request: object({
		shape: optional(literal(Shapes.ids)),
		baseColor: optional(color),
		finish: optional(finish),
		pattern: optional(literal(Patterns.ids)),
		patternColor: optional(color),
		sticker: optional(literal(Stickers.ids)),
	}),
};

const order = object({
	...spec,
	id: u16,
	state,
	since: f64,
	place,
	cameFrom: place,
	movedAt: f64,
	workSec: optional(workSec),
	finished: optional(object({ recipe, stars: u8 })),
});

const events: Readonly<Record<string, Schema>> = {
	arrived: object({ id: u16, order: object(spec) }),
	moved: object({ id: u16, state, spot: optional(u8) }),
	assigned: object({ id: u16, employee: u8, workSec }),
	finished: object({ id: u16, recipe, stars: u8 }),
	left: object({ id: u16 }),
	staffed: object({ names }),
	racked: object({ slot: u8, recipe: optional(recipe) }),
	closed: object({}),
};

const update = object({
	plotId: u8,
	snapshot: optional(
		object({ clock: f64, staff: names, rack: array(object({ slot: u8, recipe })), orders: array(order) }),
	),
	events: array(object({ after: u16, event: ["union", "kind", entries(events), -1] })),
});

export const flamework: Serializer<unknown> = createBinarySerializer<unknown>(["packed", array(update)] as never);

function reshape(value: unknown, key?: unknown): unknown {
	if (!typeIs(value, "table")) return value;
	if (key === "steps") return Steps.ids.map((id) => (value as string[]).includes(id));
	const copy = new Map<unknown, unknown>();
	for (const [name, item] of value as Map<unknown, unknown>) copy.set(name, reshape(item, name));
	if (copy.has("u")) {
		for (const name of ["u", "v", "s"])
			copy.set(name, math.round((copy.get(name) as number) * StickerLimits.precision));
	}
	return copy;
}

/** A packet in the form that packs best: steps as bits, and stickers in whole numbers. The peer is not timed for this. */
export function forFlamework(updates: readonly PlotUpdate[]): unknown {
	return reshape(updates);
}
