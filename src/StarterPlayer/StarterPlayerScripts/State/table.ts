import type { Order } from "shared/PlotState";
import { ownShop } from "./shops";

/** The orders that the player may take, oldest first. */
export function ordersOnTable(): Order[] {
	return ownShop().orders.filter(({ state }) => state === "ON_WAITING_TABLE");
}
