import { PolicyService, RunService } from "@rbxts/services";
import { Events } from "server/Core/Events";
import type { Session } from "server/Core/Sessions";
import { unixTime } from "shared/Clock";
import { Gallery, GalleryCloud } from "shared/Config/Gallery";
import { type Entry, scoreAfterReplacing, StoreNames } from "shared/GalleryRecords";
import { findCase } from "shared/Rules/album";
import { packRecipe } from "shared/Rules/packedRecipe";
import { canReplaceAt, weekAt } from "shared/Rules/week";
import type { Refusal } from "shared/Types";
import { exhibit, withdraw } from "./exhibits";
import { offer } from "./pool";
import { payForEntering } from "./prizes";
import { attempt, stores } from "./stores";
import { type Entrant, newEntrant, showEntries, type Visitor, visitorOf } from "./visitors";

/** Takes the truth as read or written, and brings the likes, the frames and the pool into line with it. */
function publish(session: Session, entrant: Entrant, entry: Entry | undefined): void {
	const { week } = entrant;
	const userId = session.player.UserId;
	if (entrant.exhibit && entrant.exhibit.revision !== entry?.revision) {
		withdraw(userId);
		entrant.exhibit = undefined;
	}
	[entrant.entry, entrant.status] = [entry, "ready"];
	if (entry?.recipe !== undefined && visitorOf(session)) payForEntering(session, week);
	showEntries();
	if (entry?.recipe === undefined) return;

	const { revision, recipe } = entry;
	const stored = stores().scores(StoreNames.likes(week), [userId]).get(userId);
	const reset = scoreAfterReplacing(stored, revision);
	if (reset !== undefined) {
		stores().updateScore(StoreNames.likes(week), userId, (score) => scoreAfterReplacing(score, revision));
	}
	entrant.exhibit = exhibit({ week, userId, revision }, recipe, reset ?? stored);
	showEntries();
	if (entrant.offered !== revision && offer({ week, userId, revision }, recipe)) entrant.offered = revision;
}

/** One job at a time for an entry. Whatever it leaves undone, the next check does. */
function work(entrant: Entrant, job: () => void): boolean {
	const giveUp = () => {
		if (entrant.status !== "ready") entrant.status = "unavailable";
		showEntries();
	};
	entrant.isBusy = true;
	const patience = task.delay(GalleryCloud.patienceSec, giveUp);
	const isDone = attempt(job);
	task.cancel(patience);
	entrant.isBusy = false;
	const wait = entrant.entry?.recipe !== undefined ? GalleryCloud.entrySec : math.huge;
	entrant.checkAt = os.clock() + (isDone ? wait : GalleryCloud.retrySec);
	if (!isDone) giveUp();
	return isDone;
}

/** Starts on a new week when it comes, and reads the entry when that is due. */
export function checkEntry(session: Session, visitor: Visitor): void {
	const week = weekAt(unixTime());
	if (visitor.entrant.week !== week) {
		visitor.entrant = newEntrant(session, week);
		showEntries();
	}
	const { entrant } = visitor;
	if (entrant.isBusy || entrant.status === "sending" || os.clock() < entrant.checkAt) return;
	const read = () => stores().read<Entry>(StoreNames.entries(week), tostring(session.player.UserId));
	task.spawn(work, entrant, () => publish(session, entrant, read()));
}

function whyNotEnter(entry: Entry | undefined, recipe: string): Refusal | undefined {
	if (!entry) return undefined;
	if (entry.recipe === undefined) return "entryTakenDown";
	if (entry.recipe === recipe) return "alreadyEntered";
	return canReplaceAt(unixTime()) ? undefined : "entryLocked";
}

/** Yields. A failed check is a no. */
function mayShare(player: Player): boolean {
	if (RunService.IsStudio()) return true;
	const [ok, policy] = pcall(() => PolicyService.GetPolicyInfoForPlayerAsync(player));
	// The typings lack this field.
	return ok && "IsContentSharingAllowed" in policy && policy.IsContentSharingAllowed === true;
}

function send(session: Session, entrant: Entrant, caseId: number, recipe: string): void {
	const { UserId } = session.player;
	let refusal: Refusal | undefined = "galleryDown";
	while (entrant.isBusy) task.wait();
	entrant.status = "sending";
	work(entrant, () => {
		if (!mayShare(session.player)) {
			[refusal, entrant.status] = ["sharingNotAllowed", "ready"];
			return showEntries();
		}
		let verdict: Refusal | undefined;
		const replace = (stored?: Entry) => {
			verdict = entrant.week === weekAt(unixTime()) ? whyNotEnter(stored, recipe) : "tooLate";
			return verdict === undefined ? { revision: (stored?.revision ?? 0) + 1, recipe, caseId } : undefined;
		};
		const entry = stores().update(StoreNames.entries(entrant.week), tostring(UserId), replace, UserId);
		refusal = verdict;
		if (refusal === undefined && visitorOf(session)) Events.entrySubmitted.Fire(session);
		publish(session, entrant, entry);
	});
	if (!entrant.entry) entrant.checkAt = math.min(entrant.checkAt, os.clock() + GalleryCloud.retrySec);
	if (refusal !== undefined) session.send("Refused", { request: "GallerySubmit", reason: refusal });
}

export function submit(session: Session, caseId: number): Refusal | undefined {
	const { entrant } = visitorOf(session)!;
	if (session.data.level < Gallery.unlockLevel) return "levelTooLow";
	const chosen = findCase(session.data, caseId);
	if (!chosen) return "noSuchCase";
	if (entrant.status === "sending") return "tooFast";
	if (entrant.status === "unavailable" && entrant.isBusy) return "galleryDown";
	const recipe = packRecipe(chosen.recipe);
	const refusal = whyNotEnter(entrant.entry, recipe);
	if (refusal !== undefined) return refusal;

	entrant.status = "sending";
	showEntries();
	task.spawn(send, session, entrant, caseId, recipe);
	return undefined;
}
