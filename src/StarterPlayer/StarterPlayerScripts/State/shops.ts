import { atom, type Atom, batch, computed, type Getter } from "@rbxts/charm";
import { decode } from "shared/Codec";
import { plotCount } from "shared/Config/Layout";
import { EMPTY_SHOP, reduce, type ShopState, updatesCodec } from "shared/PlotState";
import { selectPlayer } from "./player";

const shops: Atom<ShopState | undefined>[] = [];
for (const _ of $range(1, plotCount)) shops.push(atom<ShopState>());

export const ownPlotId: Getter<number> = selectPlayer("plotId");

/** A plot's shop as last heard of. One that is out of range stands still until the player comes near. */
export function shopAt(plotId: number): ShopState {
	return shops[plotId - 1]?.() ?? EMPTY_SHOP;
}

export const ownShop: Getter<ShopState> = computed(() => shopAt(ownPlotId()));

export const hasOwnSnapshot: Getter<boolean> = computed(() => shops[ownPlotId() - 1]?.() !== undefined);

export function applyPlotUpdates(packet: buffer): void {
	batch(() => {
		for (const { plotId, snapshot, events } of decode(updatesCodec, packet)) {
			let shop = snapshot ?? shopAt(plotId);
			for (const event of events) shop = reduce(shop, event);
			shops[plotId - 1](shop);
		}
	});
}
