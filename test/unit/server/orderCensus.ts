import { autoCraft } from "server/Services/OrderService/autoCraft";
import { rollOrder, rollCustomer } from "server/Services/OrderService/generator";
import { Customers } from "shared/Config/Customers";
import { Devices } from "shared/Config/Devices";
import { orderMixAt } from "shared/Config/Levels";
import { Steps } from "shared/Config/Steps";
import type { TycoonId } from "shared/Config/Tycoon";
import { applyChoice, blankCase } from "shared/Rules/craft";
import { type Owner, ownsStep } from "shared/Rules/materials";
import { meetsRequest } from "shared/Rules/orders";
import type { OrderSpec } from "shared/Types";
import { saveAt, tycoonUpTo } from "test/support/samples";

/** Every set of the shelves that a player of this level can have built. */
export function shelfSets(level: number): TycoonId[][] {
	let sets: TycoonId[][] = [[]];
	for (const { extra } of Steps.all) {
		if (extra && tycoonUpTo(level).includes(extra.shelf))
			sets = [...sets, ...sets.map((set) => [...set, extra.shelf])];
	}
	return sets;
}

/** Makes the case through the same checks as a player's choices, by one who has paid for nothing. */
function assertCanBeMet(order: OrderSpec, owner: Owner, random: Random): void {
	const { shape, baseColor, pattern, patternColor, stickers } = autoCraft(order, owner, true, random);
	let recipe = blankCase(order.device);
	order.steps.forEach((step, doneSteps) => {
		const job = { order, steps: order.steps, doneSteps, recipe, targetSec: 0, activeSec: 0, stepStartSec: 0 };
		const result = applyChoice(
			job,
			{ shape, pattern, stickers, color: step === "paint" ? baseColor : patternColor },
			owner,
		);
		if (typeIs(result, "string")) error(`${step} of a ${order.customerType}'s order was refused: ${result}`);
		recipe = result;
	});
	assert(meetsRequest(recipe, order.request), "A request cannot be met with the order's steps");
}

function assertShare(what: string, count: number, total: number, expected: number): void {
	const sigmas = 4.5 * math.sqrt((expected * (1 - expected)) / total);
	assert(
		math.abs(count / total - expected) <= sigmas,
		`${what}: ${count} of ${total}, where ${expected} is the share`,
	);
}

/** Rolls orders, and checks their customers, devices and steps against the weights, and that each can be met. */
export function checkCensus(level: number, shelves: readonly TycoonId[], total: number): void {
	const owner = saveAt(level, shelves);
	const random = new Random(level * 100 + shelves.size());
	const orders: OrderSpec[] = [];
	for (const _ of $range(1, total)) orders.push(rollOrder(owner, rollCustomer(level, random), [], random));
	for (const order of orders) assertCanBeMet(order, owner, random);

	const mix = orderMixAt(level);
	for (const id of Devices.ids)
		assertShare(id, orders.filter(({ device }) => device === id).size(), total, (mix.devices[id] ?? 0) / 100);
	for (const { id, likesLuxury } of Customers.all) {
		const theirs = orders.filter(({ customerType }) => customerType === id);
		assertShare(id, theirs.size(), total, (mix.customers[id] ?? 0) / 100);
		if (theirs.isEmpty()) continue;
		for (const { id: step, extra } of Steps.all) {
			const chance = (likesLuxury ? extra?.luxuryChance : undefined) ?? extra?.chance ?? 1;
			const count = theirs.filter(({ steps }) => steps.includes(step)).size();
			assertShare(`${step} for ${id}`, count, theirs.size(), ownsStep(owner, step) ? chance : 0);
		}
	}
}
