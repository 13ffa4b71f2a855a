import { ReplicatedStorage } from "@rbxts/services";
import {
	type MessageName,
	type Messages,
	RateLimit,
	REMOTES_FOLDER,
	type RequestArgs,
	type RequestName,
	Requests,
} from "shared/Remotes";
import { applyPlayerPatch } from "./player";
import { applyPlotUpdates } from "./shops";

const limits = new Map<RequestName, RateLimit>();
/** The latest call of each request that is waiting for its turn. */
const waiting = new Map<RequestName, () => void>();

function remote(name: RequestName | MessageName): RemoteEvent {
	return ReplicatedStorage.WaitForChild(REMOTES_FOLDER).WaitForChild(name) as RemoteEvent;
}

function sendInTurn(name: RequestName, limit: RateLimit): void {
	const delay = limit.take(os.clock());
	if (delay > 0) {
		task.delay(delay, sendInTurn, name, limit);
		return;
	}
	const send = waiting.get(name)!;
	waiting.delete(name);
	send();
}

/** Asks the server. Past the request's rate the latest call waits for its turn, so fast tapping never breaks a limit. */
export function request<Name extends RequestName>(name: Name, ...args: RequestArgs<Name>): void {
	const isQueued = waiting.has(name);
	waiting.set(name, () => remote(name).FireServer(...args));
	if (isQueued) return;
	const limit = limits.get(name) ?? new RateLimit(Requests[name].perSecond);
	limits.set(name, limit);
	sendInTurn(name, limit);
}

export function onMessage<Name extends MessageName>(
	name: Name,
	listener: (payload: Messages[Name]) => void,
): RBXScriptConnection {
	return remote(name).OnClientEvent.Connect(listener);
}

/** Feeds the atoms. Call it last, once every listener is connected. */
export function connectToServer(): void {
	onMessage("PlayerState", applyPlayerPatch);
	onMessage("PlotState", applyPlotUpdates);
	request("Ready");
}
