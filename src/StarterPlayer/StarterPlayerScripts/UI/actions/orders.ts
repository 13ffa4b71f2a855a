import { question } from "client/State/confirm";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { bench } from "client/State/player";
import { closeMenu, menu } from "client/State/screens";
import type { DeviceId } from "shared/Config/Devices";
import type { StepId } from "shared/Config/Steps";
import { orderText } from "shared/Locale/screens";

export function openOrderCard(orderId: number): void {
	menu({ kind: "orderCard", orderId });
}

export function takeOrder(orderId: number): void {
	closeMenu();
	request("TakeOrder", orderId);
}

/** Starts or resumes the case on the bench. */
export function pickUpCase(): void {
	closeMenu();
	const status = bench()?.status;
	if (status) request(status.state === "TAKEN_BY_PLAYER" ? "StartCraft" : "Resume", status.orderId);
}

/** What the bench's prompt does. */
export function approachBench(): void {
	if (bench()?.job.order) pickUpCase();
	else menu({ kind: "freestyle" });
}

export function startFreestyle(device: DeviceId, extraSteps: readonly StepId[]): void {
	closeMenu();
	request("StartFreestyle", device, [...extraSteps]);
}

/** Asks first. */
export function discardFreestyle(): void {
	question({ text: tr(orderText.askDiscard), onYes: () => request("DiscardFreestyle") });
}

/** So that a second tap, made before the server's answer is back, is not refused as too late. */
let answered: unknown;

function answerCustomer(name: "StopThief" | "RichKidAccept" | "RichKidHaggle"): void {
	const status = bench()?.status;
	if (!status || status === answered) return;
	answered = status;
	request(name, status.orderId);
}

export function stopThief(): void {
	answerCustomer("StopThief");
}

export function acceptOffer(): void {
	answerCustomer("RichKidAccept");
}

export function haggle(): void {
	answerCustomer("RichKidHaggle");
}
