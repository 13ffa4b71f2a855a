import { confirmGems } from "client/State/confirm";
import { tr } from "client/State/language";
import { request } from "client/State/net";
import { playerState } from "client/State/player";
import { closeMenu, menu } from "client/State/screens";
import { toastRefusal } from "client/State/toasts";
import { type DecorSlotId, type DecorVariantId, DecorVariants } from "shared/Config/Decor";
import type { TycoonId } from "shared/Config/Tycoon";
import { decorNames } from "shared/Locale/decor";
import { decorText } from "shared/Locale/phone";
import { decorPrice, decorRefusal, tycoonRefusal } from "shared/Rules/building";

/** Puts the phone away, so that the player sees the delivery. */
export function build(id: TycoonId): void {
	const refusal = tycoonRefusal(playerState(), id);
	if (refusal !== undefined) return toastRefusal(refusal);
	closeMenu();
	request("BuildTycoon", id);
}

/** Shows the variant in the shop, to this player alone. */
export function previewDecor(variant: DecorVariantId): void {
	menu({ kind: "decorate", variant });
}

/** Asks first if it costs gems. */
export function buyDecor(id: DecorVariantId): void {
	const refusal = decorRefusal(playerState(), id);
	if (refusal !== undefined) return toastRefusal(refusal);
	const buy = (): void => request("BuyDecor", DecorVariants.byId[id].slot, id);
	const { currency, amount } = decorPrice(id);
	if (currency === "gems") confirmGems(tr(decorText.askBuy, { name: tr(decorNames[id]) }), amount, buy);
	else buy();
}

/** With no variant, clears the slot. */
export function placeDecor(slot: DecorSlotId, id?: DecorVariantId): void {
	request("SetDecor", slot, id);
}
