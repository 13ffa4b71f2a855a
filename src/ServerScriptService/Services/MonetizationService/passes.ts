import { MarketplaceService } from "@rbxts/services";
import { Events } from "server/Core/Events";
import { setPass } from "server/Core/Perks";
import { type Session, sessionOf } from "server/Core/Sessions";
import { Monetization, type Pass, Passes } from "shared/Config/Monetization";

/** Yields until Roblox answers, or gives nothing once the player has left. */
function askRoblox({ player }: Session, pass: Pass): boolean | undefined {
	for (let pause: number = Monetization.passRetrySec; ; pause = math.min(pause * 2, Monetization.passRetryMaxSec)) {
		const [ok, isOwned] = pcall(() => MarketplaceService.UserOwnsGamePassAsync(player.User, pass.robloxId));
		if (ok) return sessionOf(player) && isOwned;
		task.wait(pause);
		if (!sessionOf(player)) return undefined;
	}
}

export function grantPass(session: Session, pass: Pass): void {
	setPass(session, pass.id, true);
	session.saveSoon();
	session.send("Purchased", pass.id);
}

/** Until Roblox answers, the last saved answer stands. */
export function checkPasses(session: Session): void {
	for (const pass of Passes.all) {
		if (pass.robloxId === 0) continue;
		const wasOwned = session.data.passes[pass.id] === true;
		task.defer(() => {
			const isOwned = askRoblox(session, pass);
			// A slow "no" must not undo a purchase made since the question was asked.
			if (isOwned === undefined || isOwned === wasOwned) return;
			setPass(session, pass.id, isOwned);
			Events.passCorrected.Fire(session);
		});
	}
}

/** The prompt's word is only a reason to ask, since a client can forge it. */
export function confirmPurchase(player: Player, robloxId: number, wasPurchased: boolean): void {
	const session = sessionOf(player);
	const pass = Passes.all.find((row) => row.robloxId === robloxId);
	if (wasPurchased && session && pass && askRoblox(session, pass)) grantPass(session, pass);
}
