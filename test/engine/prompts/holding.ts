import { stateOf } from "../core/state";
import { playerOf } from "../gui/screen";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";

/** Each event of a prompt that the server hears of too, and its name on ProximityPromptService. */
const RELAYED = {
	Triggered: "PromptTriggered",
	TriggerEnded: "PromptTriggerEnded",
	PromptButtonHoldBegan: "PromptButtonHoldBegan",
	PromptButtonHoldEnded: "PromptButtonHoldEnded",
};

interface Status {
	isShown: boolean;
	triggers: number;
	hold?: { hasTriggered: boolean };
}

export const statusOf = stateOf((_: Node): Status => ({ isShown: false, triggers: 0 }));

function relay(prompt: Node, event: keyof typeof RELAYED): void {
	const fireOn = (node: Node | undefined, player: Instance | undefined) => {
		if (!node?.inGame) return;
		node.fire(event, player);
		node.context.service("ProximityPromptService").fire(RELAYED[event], node.instance, player);
	};
	const link = prompt.context.link!;
	const original = link.onServer(prompt);
	fireOn(prompt, playerOf(prompt.context));
	if (original !== undefined) link.toServer(() => fireOn(original, link.player.instance));
}

/** Does nothing to a prompt that is not showing. */
export function beginHold(prompt: Node): void {
	const status = statusOf(prompt);
	if (!status.isShown || status.hold !== undefined) return;
	const hold = { hasTriggered: false };
	status.hold = hold;
	const trigger = () => {
		hold.hasTriggered = true;
		status.triggers += 1;
		relay(prompt, "Triggered");
	};

	const seconds = prompt.get<number>("HoldDuration");
	if (seconds <= 0) return trigger();
	relay(prompt, "PromptButtonHoldBegan");
	prompt.context.after(seconds, () => {
		if (status.hold !== hold) return;
		relay(prompt, "PromptButtonHoldEnded");
		trigger();
	});
}

export function endHold(prompt: Node): void {
	const status = statusOf(prompt);
	const hold = status.hold;
	status.hold = undefined;
	if (hold !== undefined) relay(prompt, hold.hasTriggered ? "TriggerEnded" : "PromptButtonHoldEnded");
}

const EVENTS = ["PromptShown", "PromptHidden", "PromptButtonHoldBegan", "PromptButtonHoldEnded"];

defineClass("ProximityPrompt", {
	events: [...EVENTS, "Triggered", "TriggerEnded"],
	clientMethods: { InputHoldBegin: beginHold, InputHoldEnd: endHold },
});
defineClass("ProximityPromptService", { events: [...EVENTS, RELAYED.Triggered, RELAYED.TriggerEnded] });
