import { subscribe } from "@rbxts/charm";
import { question } from "client/State/confirm";
import { bench } from "client/State/player";
import { menu, screen } from "client/State/screens";
import { ordersOnTable } from "client/State/table";
import {
	answerQuestion,
	closeMenu,
	dismissNews,
	endSweep,
	haggle,
	stopThief,
	takeOrder,
	triggerPrompt,
} from "client/UI/actions";
import { HumanPace } from "shared/Config/HumanPace";
import { Spots } from "shared/Config/Layout";
import { type BenchOptions, playBench } from "./bench";
import { type BotReport, startReport } from "./report";
import { runErrand } from "./shopping";
import { walkToWork } from "./walking";

export type { BotReport } from "./report";

export interface BotOptions extends Omit<BenchOptions, "random"> {
	readonly seed: number;
}

const THINK_SEC = 0.3;
const READ_SEC = 2;

/** Plays for as long as the client runs. It uses only InputController and the UI's actions, so it works in Studio too. */
export function startBot({ input, pace, seed }: BotOptions): BotReport {
	const { report, note } = startReport();
	const random = new Random(seed);
	const read = (): unknown => pace === "human" && task.wait(READ_SEC);
	let leftBenchAt = -math.huge;
	subscribe(
		() => bench()?.status.state === "CRAFTING",
		() => (leftBenchAt = os.clock()),
	);

	function fetchOrder(): void {
		const order = ordersOnTable()[0];
		const beside = order ? Spots.tableSlots[order.place.spot].Z - Spots.tablePlayer.Z : 0;
		if (walkToWork(Spots.tablePlayer.add(new Vector3(0, 0, beside))) && order) triggerPrompt();
	}

	function goToBench(): void {
		if (!walkToWork(Spots.benchPlayer)) return;
		if (pace === "human") task.wait(math.max(0, leftBenchAt + HumanPace.secondsBetweenOrders - os.clock()));
		triggerPrompt();
		// Until the server answers, the prompt would only be triggered again.
		task.wait(THINK_SEC);
	}

	function work(): void {
		if (bench()) return goToBench();
		const errand = runErrand();
		if (!errand) return fetchOrder();
		note(errand.cash > 0 ? `Bought ${errand.what} for ${errand.cash} cash` : `Saw to ${errand.what}`);
	}

	function takeTurn(): void {
		const open = menu();
		const shown = screen();
		if (question()) answerQuestion(false);
		else if (shown === "hud") work();
		else if (shown === "bench") playBench({ input, pace, random });
		else if (shown === "sweep") endSweep();
		else if (shown === "offer") haggle();
		else if (shown === "thief") {
			if (bench()?.status.state === "THIEF_RUN") stopThief();
		} else if (shown !== "loading") {
			read();
			if (open?.kind === "orderCard") takeOrder(open.orderId);
			else if (open) closeMenu();
			else dismissNews();
		}
	}

	task.spawn(() => {
		for (;;) {
			takeTurn();
			task.wait(THINK_SEC);
		}
	});
	return report;
}
