import { Customers } from "shared/Config/Customers";
import { DecorSlots, DecorVariants } from "shared/Config/Decor";
import { Devices } from "shared/Config/Devices";
import { Pay } from "shared/Config/Economy";
import { Employees, SpeedTiers } from "shared/Config/Employees";
import { LEVEL_CAP, orderMixAt } from "shared/Config/Levels";
import { type Step, Steps } from "shared/Config/Steps";
import { Tycoon } from "shared/Config/Tycoon";
import { addXp, craftCash, type Progress, sum } from "shared/Formulas";
import { HumanPace } from "shared/Config/HumanPace";

export interface MeanOrder {
	readonly cashPerOrder: number;
	readonly xpPerOrder: number;
	readonly secondsPerOrder: number;
}

export interface LevelRow extends MeanOrder {
	readonly level: number;
	readonly minuteReached: number;
	readonly cashThen: number;
}

export interface Purchase {
	readonly id: string;
	readonly minute: number;
}

interface Ware {
	readonly id: string;
	readonly unlockLevel: number;
	readonly cash: number;
	readonly hires?: boolean;
}

/** An order in expected values, with every shelf in use from the level that unlocks it. */
function meanOrder(level: number): MeanOrder {
	const mix = orderMixAt(level);
	const overCustomers = (value: (customer: (typeof Customers.all)[number]) => number) =>
		sum(Customers.all, (customer) => ((mix.customers[customer.id] ?? 0) / 100) * value(customer));
	const overDevices = (value: (device: (typeof Devices.all)[number]) => number) =>
		sum(Devices.all, (device) => ((mix.devices[device.id] ?? 0) / 100) * value(device));
	const share = ({ extra }: Step) => (!extra ? 1 : level >= Tycoon.byId[extra.shelf].unlockLevel ? extra.chance : 0);
	const overSteps = (value: (step: Step) => number) => sum(Steps.all, (step) => share(step) * value(step));

	const base = overDevices(({ id }) => craftCash(id, [])) + overSteps(({ cash }) => cash);
	const bonuses = 1 + Pay.matchBonus * HumanPace.matchRate + Pay.speedBonus * HumanPace.speedRate;
	const xp = Pay.baseXp + Pay.xpPerMainStep * overSteps(({ isSubStep }) => (isSubStep ? 0 : 1));
	const benchSec = overSteps(({ id }) => HumanPace.stepSec[id]) * overDevices(({ timeFactor }) => timeFactor);
	return {
		cashPerOrder: base * overCustomers(({ cashMult, cases }) => cashMult * cases) * bonuses,
		xpPerOrder: xp * overCustomers(({ xpMult }) => xpMult),
		secondsPerOrder: benchSec + HumanPace.secondsBetweenOrders,
	};
}

function basicDecor(): Ware[] {
	return DecorVariants.all
		.filter(({ id, slot }) => (id as string) === `${slot}.basic`)
		.map(({ id, slot, cash = 0 }) => ({ id, cash, unlockLevel: DecorSlots.byId[slot].unlockLevel }));
}

/** Plays one mean order after another, until the level cap is reached and everything is bought. */
export function runReferenceEconomy(): { readonly levels: LevelRow[]; readonly purchases: Purchase[] } {
	const levels: LevelRow[] = [{ level: 1, ...meanOrder(1), minuteReached: 0, cashThen: 0 }];
	const purchases: Purchase[] = [];
	let tycoon: readonly Ware[] = Tycoon.all;
	let decor: readonly Ware[] = basicDecor();
	let progress: Progress = { level: 1, xp: 0, prestige: 0 };
	let [cash, minute, employees] = [0, 0, 0];

	/** Returns what is left on the list. */
	const buyFrom = (wares: readonly Ware[], keptBack: number) =>
		wares.filter((ware) => {
			if (ware.unlockLevel > progress.level || cash - ware.cash < keptBack) return true;
			cash -= ware.cash;
			if (ware.hires) employees += 1;
			purchases.push({ id: ware.id, minute });
			return false;
		});

	while (progress.level < LEVEL_CAP || [...tycoon, ...decor].some(({ unlockLevel }) => unlockLevel <= LEVEL_CAP)) {
		const { cashPerOrder, xpPerOrder, secondsPerOrder } = levels[progress.level - 1];
		const staffOrders = (employees * secondsPerOrder) / SpeedTiers[0].workSec;
		minute += secondsPerOrder / 60;
		cash += cashPerOrder * (1 + staffOrders * Employees.cashShare);

		tycoon = buyFrom(tycoon, 0);
		const pending = tycoon.filter(({ unlockLevel }) => unlockLevel <= progress.level).map((ware) => ware.cash);
		decor = buyFrom(decor, pending.isEmpty() ? 0 : math.min(...pending));

		progress = addXp(progress, xpPerOrder * (1 + staffOrders * Employees.xpShare));
		for (const level of $range(levels.size() + 1, progress.level)) {
			levels.push({ level, ...meanOrder(level), minuteReached: minute, cashThen: cash });
		}
	}
	return { levels, purchases };
}
