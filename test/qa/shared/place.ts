import { LogService, ReplicatedStorage } from "@rbxts/services";

/** What the QA place's server and clients share. */

export const tests = ReplicatedStorage.WaitForChild("Tests");

/** Carries answers to chat commands one way, and a client's errors the other. */
export const QA_REMOTE = "QaRemote";
const BOTS_SWITCH = "Bots";

export function areBotsOn(): boolean {
	return tests.GetAttribute(BOTS_SWITCH) === true;
}

export function switchBotsOn(): void {
	tests.SetAttribute(BOTS_SWITCH, true);
}

/** Yields until the switch is on. */
export function waitForBots(): void {
	while (!areBotsOn()) tests.GetAttributeChangedSignal(BOTS_SWITCH).Wait();
}

/** Calls `count` for each error or warning in this side's output. */
export function onProblem(count: () => void): void {
	LogService.MessageOut.Connect((_, kind) => {
		if (kind === Enum.MessageType.MessageError || kind === Enum.MessageType.MessageWarning) count();
	});
}
