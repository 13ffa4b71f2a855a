import { chance, pick, pickWeighted } from "shared/Chance";
import {
	CUSTOMER_NAMES,
	type CustomerId,
	Customers,
	Fancy,
	FIRST_PATTERN,
	Introductions,
} from "shared/Config/Customers";
import { Devices } from "shared/Config/Devices";
import { orderMixAt } from "shared/Config/Levels";
import { type StepId, Steps } from "shared/Config/Steps";
import { type Owner, ownsStep } from "shared/Rules/materials";
import type { OrderSpec, PlayerData } from "shared/Types";
import { freeStock } from "./stock";
import { makeRequest } from "./wishes";

/** What the next order depends on, beside the save. */
export interface Footfall {
	/** The latest customers, oldest first. */
	readonly recent: readonly CustomerId[];
	readonly looksInShop: readonly number[];
}

export type Introduction = keyof PlayerData["introduced"];

export interface NextOrder {
	readonly order: OrderSpec;
	readonly introduces?: Introduction;
}

export function rollCustomer(level: number, random: Random): CustomerId {
	return pickWeighted(random, Customers.ids, orderMixAt(level).customers);
}

function isFancyDue(level: number, recent: readonly CustomerId[]): boolean {
	const since = recent.size() - (Fancy.atLeastOneIn - 1);
	return level >= Customers.byId.fancy.unlockLevel && since >= 0 && !recent.includes("fancy", since);
}

function chooseCustomer(level: number, recent: readonly CustomerId[], random: Random): CustomerId {
	if (isFancyDue(level, recent)) return "fancy";
	let customer = rollCustomer(level, random);
	while (customer === "thief" && recent[recent.size() - 1] === "thief") customer = rollCustomer(level, random);
	return customer;
}

function rollSteps(owner: Owner, customer: CustomerId, random: Random): StepId[] {
	return Steps.ids.filter((id) => {
		const { extra } = Steps.byId[id];
		if (!extra) return true;
		const luxuryChance = Customers.byId[customer].likesLuxury ? extra.luxuryChance : undefined;
		return ownsStep(owner, id) && chance(random, luxuryChance ?? extra.chance);
	});
}

export function rollOrder(
	owner: Owner,
	customerType: CustomerId,
	looksInShop: readonly number[],
	random: Random,
): OrderSpec {
	const looks = CUSTOMER_NAMES.map((_, look) => look);
	const freshLooks = looks.filter((look) => !looksInShop.includes(look));
	const device = pickWeighted(random, Devices.ids, orderMixAt(owner.level).devices);
	const steps = rollSteps(owner, customerType, random);
	return {
		customerType,
		look: pick(random, freshLooks.isEmpty() ? looks : freshLooks),
		device,
		steps,
		request: makeRequest(customerType, steps, freeStock(owner, device), random),
		pairIndex: Customers.byId[customerType].cases > 1 ? 1 : undefined,
	};
}

/** A scripted order if one is due, else a rolled one. */
export function nextOrder(
	owner: Owner & Pick<PlayerData, "introduced">,
	{ recent, looksInShop }: Footfall,
	random: Random,
): NextOrder {
	const newcomer = Customers.all.find(
		({ id, unlockLevel }) => owner.level >= unlockLevel && !owner.introduced[id],
	)?.id;
	if (newcomer !== undefined) {
		return {
			order: { ...rollOrder(owner, newcomer, looksInShop, random), ...Introductions[newcomer] },
			introduces: newcomer,
		};
	}
	if (ownsStep(owner, "pattern") && !owner.introduced.glitter) {
		const order = rollOrder(owner, isFancyDue(owner.level, recent) ? "fancy" : "normal", looksInShop, random);
		const { shape, baseColor } = order.request;
		const steps = Steps.ids.filter((step) => step === "pattern" || order.steps.includes(step));
		return {
			order: { ...order, steps, request: { shape, baseColor, pattern: FIRST_PATTERN } },
			introduces: "glitter",
		};
	}
	return { order: rollOrder(owner, chooseCustomer(owner.level, recent, random), looksInShop, random) };
}
