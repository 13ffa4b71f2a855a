import { batch, subscribe } from "@rbxts/charm";
import { RunService } from "@rbxts/services";
import { Trove } from "@rbxts/trove";
import { isConfirming, question } from "client/State/confirm";
import { caseArea, isAtBench } from "client/State/craft";
import { onMessage } from "client/State/net";
import { bench } from "client/State/player";
import type { Bench } from "shared/Types";
import type { Controller } from "../Controller";
import { type Command, listenForGestures } from "../InputController";
import type { Material } from "../Steps";
import { Hands } from "./Hands";
import { Sitting } from "./Sitting";
import { Work } from "./Work";

let hands: Hands | undefined;
/** A half-done step waits here while its case is put down. */
let putAside: Work | undefined;

/** What the bench's buttons do. */
export function pressCommand(command: Command): void {
	hands?.command(command);
}

export function pickMaterial(material: Material): void {
	hands?.pick(material);
}

/** A dialog over the bench has the input to itself. */
function followGestures(trove: Trove, player: Hands): void {
	const listening = trove.extend();
	const listen = (isPaused: boolean): void => {
		listening.clean();
		if (isPaused) return;
		listening.add(listenForGestures(caseArea, (gesture) => player.follow(gesture)));
		listening.add(() => player.letGo());
	};
	listen(isConfirming());
	trove.add(subscribe(isConfirming, listen));
}

function sitDown(current: Bench): void {
	const trove = new Trove();
	const sitting = new Sitting(putAside?.isNextFor(current) ? putAside : new Work(current));
	hands = new Hands(sitting);
	followGestures(trove, hands);
	trove.add(onMessage("StepResult", (result) => sitting.hear(result)));
	trove.add(onMessage("Reward", ({ isInstant, recipe }) => isInstant && sitting.celebrate(recipe)));
	trove.connect(RunService.PreRender, (deltaSec) => {
		debug.profilebegin("Bench");
		const isOver = !sitting.tick(deltaSec);
		debug.profileend();
		if (!isOver) return;
		batch(() => {
			trove.destroy();
			sitting.destroy();
			hands = undefined;
			putAside = bench() && sitting.work;
			question(undefined);
			isAtBench(false);
		});
	});
}

export const CraftController: Controller = {
	start: () => {
		subscribe(bench, (current) => {
			if (!current) putAside = undefined;
			if (current?.status.state !== "CRAFTING" || isAtBench()) return;
			isAtBench(true);
			// On a thread of its own, where nothing that it makes belongs to this subscription.
			task.defer(sitDown, current);
		});
	},
};
