import { tr } from "client/State/language";
import { onMessage } from "client/State/net";
import { CUSTOMER_NAMES } from "shared/Config/Customers";
import { colorNames, deviceNames } from "shared/Locale/materials";

/** What a bot has seen so far. It is kept up to date. */
export interface BotReport {
	/** Cases made by hand. */
	orders: number;
	refusedSteps: number;
	/** Minutes from the bot's start, by level. */
	readonly minutesToLevel: Record<string, number>;
	readonly journal: { readonly seconds: number; readonly text: string }[];
}

export interface Reporter {
	readonly report: BotReport;
	readonly note: (text: string) => void;
}

export function startReport(): Reporter {
	const startedAt = os.clock();
	const report: BotReport = { orders: 0, refusedSteps: 0, minutesToLevel: {}, journal: [] };
	const note = (text: string): void => {
		report.journal.push({ seconds: os.clock() - startedAt, text });
	};

	onMessage("StepResult", ({ refusal }) => {
		if (refusal !== undefined) report.refusedSteps += 1;
	});
	onMessage("Reward", ({ isInstant, look, recipe, stars, cash, xp }) => {
		if (!isInstant) report.orders += 1;
		const made = `${tr(colorNames[recipe.baseColor])} ${tr(deviceNames[recipe.device])}`;
		note(`Sold ${CUSTOMER_NAMES[look]} a ${made} case: ${stars} stars, ${cash} cash, ${xp} XP`);
	});
	onMessage("LevelUp", ({ level, prestige }) => {
		if (prestige !== undefined) return note(`Earned Prestige Star ${prestige}`);
		report.minutesToLevel[tostring(level)] = math.round((os.clock() - startedAt) / 6) / 10;
		note(`Reached level ${level}`);
	});
	return { report, note };
}
