import { Events } from "server/Core/Events";
import type { Session } from "server/Core/Sessions";
import { spend } from "server/Core/Wallet";
import { type DecorSlotId, type DecorVariantId, DecorVariants } from "shared/Config/Decor";
import { Tycoon, type TycoonId } from "shared/Config/Tycoon";
import { decorPrice, decorRefusal, ownsDecor, placingRefusal, tycoonLock } from "shared/Rules/building";
import type { Refusal } from "shared/Types";
import { showShop } from "./shopfront";

export function buildTycoon(session: Session, id: TycoonId): Refusal | undefined {
	const refusal = tycoonLock(session.data, id) ?? spend(session, "cash", Tycoon.byId[id].cash, `tycoon.${id}`);
	if (refusal !== undefined) return refusal;
	session.set("tycoon", { ...session.data.tycoon, [id]: true });
	showShop(session, id);
	Events.built.Fire(session, id);
	session.saveSoon();
	return undefined;
}

function fillSlot(session: Session, slot: DecorSlotId, id?: DecorVariantId): void {
	const decor = { ...session.data.decor };
	decor[slot] = id;
	session.set("decor", decor);
}

/** What is bought goes straight into its slot. */
export function buyDecor(session: Session, slot: DecorSlotId, id: DecorVariantId): Refusal | undefined {
	if (DecorVariants.byId[id].slot !== slot) return "badChoice";
	const { currency, amount } = decorPrice(id);
	const refusal = decorRefusal(session.data, id) ?? spend(session, currency, amount, `decor.${id}`);
	if (refusal !== undefined) return refusal;
	session.set("ownedDecorVariants", { ...session.data.ownedDecorVariants, [id]: true });
	fillSlot(session, slot, id);
	showShop(session);
	return undefined;
}

/** With no variant, the slot goes back to its default, or stands empty. */
export function setDecor(session: Session, slot: DecorSlotId, id?: DecorVariantId): Refusal | undefined {
	const refusal = id === undefined ? undefined : placingRefusal(session.data, slot, id);
	if (refusal !== undefined) return refusal;
	fillSlot(session, slot, id);
	showShop(session);
	return undefined;
}

/** What comes with a pass is put up once, when the pass arrives, and goes with it after a refund. */
export function matchDecorToPasses(session: Session): void {
	const { data } = session;
	for (const { id, slot } of DecorVariants.all.filter(({ vip }) => vip === true)) {
		const isOwned = ownsDecor(data, id);
		if (!isOwned && data.decor[slot] === id) fillSlot(session, slot);
		if (isOwned === (data.ownedDecorVariants[id] === true)) continue;
		session.set("ownedDecorVariants", { ...data.ownedDecorVariants, [id]: isOwned });
		if (isOwned) fillSlot(session, slot, id);
	}
	showShop(session);
}
