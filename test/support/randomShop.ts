import { pick } from "shared/Chance";
import { DecorVariants } from "shared/Config/Decor";
import { Spots } from "shared/Config/Layout";
import { Capacity } from "shared/Config/Shop";
import { Tycoon } from "shared/Config/Tycoon";
import { sum } from "shared/Formulas";
import type { Order, OrderState } from "shared/PlotState";
import { nextStep } from "shared/Rules/craft";
import { canDo, workOf } from "shared/Rules/staff";
import type { World } from "test/engine";
import { matchingChoice, type RawPlayer, rawPlayer } from "./RawPlayer";
import { saveAt } from "./samples";

const PAID: readonly OrderState[] = ["PICKUP", "THIEF_CAUGHT", "LEAVE"];
const SEATED: readonly OrderState[] = ["BACKLOG", "ON_WAITING_TABLE", "ASSIGNED_EMPLOYEE", "EMPLOYEE_WORKING"];

function casesPaid({ state, pairIndex = 1 }: Order): number {
	return pairIndex - (PAID.includes(state) ? 0 : 1);
}

/** `seen` keeps each order's last known state, after it has left too. */
function checkInvariants(player: RawPlayer, seen: Map<number, Order>): void {
	const shop = player.shop();
	const { data, session } = player;
	const { tableSlots, seats } = data.tycoon.waitingExpand ? Capacity.expanded : Capacity.basic;
	const inState = (...states: OrderState[]) => shop.orders.filter(({ state }) => states.includes(state));

	assert(new Set(shop.orders.map(({ id }) => id)).size() === shop.orders.size(), "An order is in the shop twice");
	const placed = inState(...SEATED).map(({ place }) => place);
	assert(
		new Set(placed.map(({ area, spot }) => `${area} ${spot}`)).size() === placed.size(),
		"Two orders share a place",
	);
	const limits: Record<string, number> = { table: tableSlots, seat: seats, staff: data.employees.size() };
	assert(
		placed.every(({ area, spot }) => spot < limits[area]),
		"An order is in a place that the shop lacks",
	);
	assert(inState("CREATED", "AT_CASHIER", "BACKLOG", "ON_WAITING_TABLE").size() <= seats + 1, "The shop is overfull");
	const onBench = inState("TAKEN_BY_PLAYER", "CRAFTING", "PUT_DOWN_ON_BENCH", "OFFER", "THIEF_GRAB", "THIEF_RUN");
	assert(onBench.size() === (data.bench?.order ? 1 : 0), "The shop and the save disagree about the bench");
	assert(
		onBench.every(
			({ id, state }) => id === session.live.benchStatus?.orderId && state === session.live.benchStatus.state,
		),
	);

	for (const order of inState("BACKLOG")) {
		assert(inState("ON_WAITING_TABLE").size() === tableSlots, "An order waits beside a free table slot");
		assert(
			!data.employees.some((employee, index) => !workOf(shop, index) && canDo(employee, order)),
			"An employee idles beside work",
		);
	}

	for (const order of shop.orders) seen.set(order.id, order);
	const owed = sum([...seen], ([, order]) => casesPaid(order));
	const paid = player.heard("Reward").size() + player.heard("StaffPaid").size();
	assert(paid === owed, `${owed} cases are done, and ${paid} were paid`);
	assert(data.cash >= 0 && data.gems >= 0, "A balance is negative");
}

/** Fires random requests, sensible or not, and checks what must always hold after each. Returns how many cases were paid. */
export function playRandomShop(world: World, seed: number, actions: number): number {
	const random = new Random(seed);
	world.log.allow("Ignored");
	const player = rawPlayer(world, {
		...saveAt(random.NextInteger(3, 10)),
		cash: random.NextInteger(0, 20_000),
		gems: random.NextInteger(0, 40),
	});
	const { client, data, session } = player;
	const anyOrder = () => pick(random, [0, ...player.shop().orders.map(({ id }) => id)]);
	const benchOrder = () => session.live.benchStatus?.orderId ?? anyOrder();
	const step = () =>
		data.bench &&
		client.fire("StepDone", benchOrder(), nextStep(data.bench) ?? "clean", matchingChoice(data.bench));
	const take = () => client.fire("TakeOrder", anyOrder());
	const start = () => client.fire("StartCraft", benchOrder());
	const moves = [
		...table.create(8, step),
		...table.create(3, take),
		...table.create(3, start),
		() => client.fire(pick(random, ["PutDown", "StopThief", "RichKidHaggle", "RichKidAccept"]), benchOrder()),
		() => client.fire("BuildTycoon", pick(random, Tycoon.ids)),
		() =>
			client.fire(
				"EmployeeUpgrade",
				random.NextInteger(0, 2),
				pick(random, ["speed", "quality", "pattern", "sticker", "glossy"]),
			),
		() => client.fire("UseGems", ...pick<[string, number?]>(random, [["instant", benchOrder()], ["rush"]])),
		() =>
			random.NextNumber() < 0.2 ? client.fire("StartFreestyle", "aphone", []) : client.fire("DiscardFreestyle"),
		() => {
			const { slot, id } = pick(random, DecorVariants.all);
			client.fire("BuyDecor", slot, id);
		},
	];

	const seen = new Map<number, Order>();
	player.standAt(Spots.benchPlayer);
	for (const _ of $range(1, actions)) {
		// Several at once, so that they race within one frame.
		for (const _ of $range(1, random.NextInteger(1, 3))) pick(random, moves)();
		world.wait(random.NextNumber(0.1, 2));
		checkInvariants(player, seen);
	}
	return sum([...seen], ([, order]) => casesPaid(order));
}
