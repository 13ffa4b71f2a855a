import { confirmGems } from "client/State/confirm";
import { stepTask, toolPointer, trayIndex } from "client/State/craft";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { playerState } from "client/State/player";
import { MiniGames } from "shared/Config/Bench";
import { instantFinishGems } from "shared/Formulas";
import { benchText } from "shared/Locale/bench";
import type { Command, Gesture } from "../InputController";
import type { Material, Move } from "../Steps";
import { owns } from "../Steps/materials";
import { Passes } from "../Steps/Passes";
import { explainLock } from "./locks";
import type { Sitting } from "./Sitting";

const { growStep, turnStepDegrees } = MiniGames.sticker;

const MOVES: Readonly<Partial<Record<Command, Move>>> = {
	done: { kind: "done" },
	delete: { kind: "delete" },
	grow: { kind: "adjust", grow: growStep, turn: 0 },
	shrink: { kind: "adjust", grow: -growStep, turn: 0 },
	turnLeft: { kind: "adjust", grow: 0, turn: -turnStepDegrees },
	turnRight: { kind: "adjust", grow: 0, turn: turnStepDegrees },
};

/** Pass numbers go on from one sitting to the next, since a step that was put down remembers them. */
const passes = new Passes();

/** Turns gestures and button presses into moves at the bench. */
export class Hands {
	constructor(private readonly sitting: Sitting) {}

	follow(gesture: Gesture): void {
		if (gesture.kind === "command") return this.command(gesture.command);
		if (gesture.kind !== "point") return this.sitting.play(gesture);
		toolPointer(gesture.pointer);
		const move = passes.follow(gesture.pointer);
		if (move) this.sitting.play(move);
	}

	letGo(): void {
		this.follow({ kind: "point", pointer: { u: 0, v: 0, isPressed: false } });
		toolPointer(undefined);
	}

	pick(material: Material): void {
		const { sitting } = this;
		const index = stepTask()?.tray?.findIndex(({ kind, id }) => kind === material.kind && id === material.id) ?? -1;
		if (index < 0 || !sitting.isWorking()) return;
		trayIndex(index);
		if (!owns(playerState(), material)) return explainLock(material, playerState().level);
		sitting.react("pick");
		sitting.play({ kind: "pick", material });
	}

	command(command: Command): void {
		const { sitting } = this;
		const tray = stepTask()?.tray;
		const move = MOVES[command];
		if (move) {
			if (move.kind === "adjust" && stepTask()?.canAdjust) sitting.react("pick");
			sitting.play(move);
		} else if (command === "undo") {
			sitting.undo();
		} else if (command === "putDown") {
			sitting.putDown();
		} else if (command === "instantFinish") {
			this.offerInstantFinish();
		} else if (command === "pick") {
			if (tray) this.pick(tray[trayIndex()]);
			else sitting.play({ kind: "done" });
		} else if (tray) {
			trayIndex((index) => (index + (command === "trayLeft" ? -1 : 1)) % tray.size());
			sitting.react("pick");
		}
	}

	private offerInstantFinish(): void {
		const { job, orderId } = this.sitting.work;
		if (!job.order || !this.sitting.isWorking()) return;
		confirmGems(tr(benchText.instantAsk), instantFinishGems(job.steps), () =>
			request("UseGems", "instant", orderId, job.order!.pairIndex),
		);
	}
}
