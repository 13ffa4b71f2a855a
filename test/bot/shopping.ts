import { playerState } from "client/State/player";
import {
	build,
	buyDecor,
	closeMenu,
	collectJar,
	displayCase,
	openPhone,
	openStaff,
	previewDecor,
	upgradeEmployee,
} from "client/UI/actions";
import { DecorVariants } from "shared/Config/Decor";
import { Steps } from "shared/Config/Steps";
import { Tycoon } from "shared/Config/Tycoon";
import { ownsSlot } from "shared/Rules/album";
import { decorRefusal, tycoonLock } from "shared/Rules/building";
import { upgradePrice } from "shared/Rules/staff";

interface Errand {
	readonly what: string;
	readonly cash: number;
	/** Opens the screen on which a player would do it. */
	readonly open: () => void;
	readonly act: () => void;
}

const LOOK_SEC = 0.6;
const JAR_WORTH_COLLECTING = 100;

function lessons(): Errand[] {
	const state = playerState();
	const errands: Errand[] = [];
	state.employees.forEach((employee, index) => {
		for (const kind of Steps.ids) {
			const cash = upgradePrice(state, employee, kind);
			if (typeIs(cash, "string")) continue;
			errands.push({
				what: `a ${kind} lesson for ${employee.name}`,
				cash,
				open: () => openStaff(index),
				act: () => upgradeEmployee(index, kind),
			});
		}
	});
	return errands;
}

/** What makes the shop earn: everything to build, and every lesson. */
function needs(): Errand[] {
	const builds = Tycoon.all
		.filter(({ id }) => tycoonLock(playerState(), id) === undefined)
		.map(({ id, cash }) => ({ what: id, cash, open: () => openPhone("build"), act: () => build(id) }));
	return [...builds, ...lessons()];
}

function basicDecor(): Errand[] {
	return DecorVariants.all
		.filter(({ id, slot }) => (id as string) === `${slot}.basic` && decorRefusal(playerState(), id) === undefined)
		.map(({ id, cash = 0 }) => ({ what: id, cash, open: () => previewDecor(id), act: () => buyDecor(id) }));
}

function freeErrands(): Errand[] {
	const state = playerState();
	const errands: Errand[] = [];
	const open = (): void => openPhone("album");
	const slot = state.display.findIndex((shown, index) => shown === 0 && ownsSlot(state, index));
	const spare = state.album.find(({ id }) => !state.display.includes(id));
	if (slot >= 0 && spare)
		errands.push({ what: "a case on the rack", cash: 0, open, act: () => displayCase(slot, spare.id) });
	if (state.tipJar.amount >= JAR_WORTH_COLLECTING)
		errands.push({ what: "the tip jar", cash: 0, open, act: collectJar });
	return errands;
}

/** Does one thing on the phone, if any is worth doing. Decor waits until nothing is needed. Returns what it did. */
export function runErrand(): Pick<Errand, "what" | "cash"> | undefined {
	const needed = needs();
	const errand = [...freeErrands(), ...(needed.isEmpty() ? basicDecor() : needed)].find(
		({ cash }) => cash <= playerState().cash,
	);
	if (!errand) return undefined;
	errand.open();
	task.wait(LOOK_SEC);
	errand.act();
	task.wait(LOOK_SEC);
	closeMenu();
	return errand;
}
