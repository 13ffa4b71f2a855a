import { HttpService, Workspace } from "@rbxts/services";
import { Events } from "server/Core/Events";
import { setPass } from "server/Core/Perks";
import { closeSession, type Session } from "server/Core/Sessions";
import { addOrder, emit, shopOf } from "server/Core/Shops";
import { deliver } from "server/Services/MonetizationService/receipts";
import { rollOrder } from "server/Services/OrderService/generator";
import { UNSERVED } from "server/Services/ShopService/dispatch";
import { CALENDAR_SHIFT_ATTRIBUTE, unixTime } from "shared/Clock";
import { Customers } from "shared/Config/Customers";
import { Gallery } from "shared/Config/Gallery";
import { LEVEL_CAP } from "shared/Config/Levels";
import { Passes, Products } from "shared/Config/Monetization";
import { newPlayerData } from "shared/PlayerData";
import { switchBotsOn } from "test/qa/shared/place";
import { rowOf, wholeNumber } from "./words";

export interface Cheat {
	readonly name: string;
	readonly takes: string;
	/** Gets the words after the name, in lower case, and returns the answer. It may yield. */
	readonly run: (session: Session, words: ReadonlyArray<string | undefined>) => string;
}

const MOST_MONEY = 1e9;
const HOUR = 3600;
const WEEK_HOURS = 7 * 24;
const MOST_WEEKS = 520;

function setBalance(currency: "cash" | "gems"): Cheat {
	return {
		name: currency,
		takes: "amount",
		run: (session, [amount]) => {
			session.set(currency, wholeNumber(amount, 0, MOST_MONEY));
			return `You have ${session.data[currency]} ${currency}.`;
		},
	};
}

function shiftCalendar({ live }: Session, hours: number): string {
	// A week is frozen once and for all, in stores that other servers and later runs share.
	if (live.isSaving) return "The calendar moves only in Studio with API access off, where nothing is kept.";
	const shift = (Workspace.GetAttribute(CALENDAR_SHIFT_ATTRIBUTE) ?? 0) as number;
	Workspace.SetAttribute(CALENDAR_SHIFT_ATTRIBUTE, shift + hours * HOUR);
	return `It is now ${DateTime.fromUnixTimestamp(unixTime()).ToIsoDate()} on this server.`;
}

function setLevel(session: Session, [level]: ReadonlyArray<string | undefined>): string {
	session.update({ level: wholeNumber(level, 1, LEVEL_CAP), xp: 0, prestige: 0 });
	// A tester should not have to play for a while before liking a case.
	session.set("minutesPlayed", math.max(session.data.minutesPlayed, Gallery.voterMinutesPlayed));
	Events.levelChanged.Fire(session);
	return `You are level ${session.data.level}.`;
}

function togglePass(session: Session, [word]: ReadonlyArray<string | undefined>): string {
	const { id } = rowOf(word, Passes);
	const isOwned = session.data.passes[id] !== true;
	setPass(session, id, isOwned);
	return isOwned ? `You own ${id}.` : `You no longer own ${id}.`;
}

/** Those who are waiting vanish, so that there is room and the new one is next. */
function callCustomer(session: Session, [word]: ReadonlyArray<string | undefined>): string {
	const { id, unlockLevel } = rowOf(word, Customers);
	if (session.data.level < unlockLevel)
		return `They come from level ${unlockLevel}: say /level ${unlockLevel} first.`;
	for (const order of shopOf(session).state.orders) {
		if (UNSERVED.includes(order.state)) emit(session, { kind: "left", id: order.id });
	}
	addOrder(session, rollOrder(session.data, id, [], new Random()));
	return `The next customer is ${id}.`;
}

function fakeReceipt(session: Session, [word, purchaseId]: ReadonlyArray<string | undefined>): string {
	const product = rowOf(word, Products);
	purchaseId ??= HttpService.GenerateGUID(false).sub(1, 8).lower();
	if (purchaseId.match("^[%w%-]+$")[0] === undefined) error("A receipt's id is letters and digits.", 0);
	const isStored = deliver(session, product, purchaseId);
	return `Receipt ${purchaseId} for ${product.id}: ${isStored ? "PurchaseGranted" : "NotProcessedYet"}.`;
}

/** The session closes first, since services write to the save as their player leaves. */
function resetSave({ player, data }: Session): string {
	closeSession(player);
	table.clear(data);
	for (const [key, value] of pairs(newPlayerData())) (data as unknown as Record<string, unknown>)[key] = value;
	player.Kick("Your save has been reset. Join again to start afresh.");
	return "Your save has been reset.";
}

export const CHEATS: readonly Cheat[] = [
	{ name: "level", takes: "level", run: setLevel },
	setBalance("cash"),
	setBalance("gems"),
	{ name: "pass", takes: "pass", run: togglePass },
	{ name: "customer", takes: "type", run: callCustomer },
	{
		name: "clock",
		takes: "hours",
		run: (session, [hours]) =>
			shiftCalendar(session, wholeNumber(hours, -MOST_WEEKS * WEEK_HOURS, MOST_WEEKS * WEEK_HOURS)),
	},
	{
		name: "week",
		takes: "[weeks]",
		run: (session, [weeks]) =>
			shiftCalendar(session, wholeNumber(weeks ?? "1", -MOST_WEEKS, MOST_WEEKS) * WEEK_HOURS),
	},
	{ name: "receipt", takes: "product [id]", run: fakeReceipt },
	{ name: "resetsave", takes: "", run: resetSave },
	{
		name: "bots",
		takes: "",
		run: () => {
			switchBotsOn();
			return "Every player is now a bot.";
		},
	},
];
