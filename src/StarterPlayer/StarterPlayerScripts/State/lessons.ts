import { type StepId, Steps } from "shared/Config/Steps";
import { upgradePrice } from "shared/Rules/staff";
import type { PlayerState } from "shared/Types";

export interface Lesson {
	readonly employee: number;
	readonly step: StepId;
	readonly cash: number;
}

/** The cheapest lesson that the player could pay for now. */
export function affordableLesson(player: PlayerState): Lesson | undefined {
	let best: Lesson | undefined;
	player.employees.forEach((pupil, employee) => {
		for (const step of Steps.ids) {
			const cash = upgradePrice(player, pupil, step);
			if (typeIs(cash, "number") && cash <= player.cash && cash < (best?.cash ?? math.huge))
				best = { employee, step, cash };
		}
	});
	return best;
}
