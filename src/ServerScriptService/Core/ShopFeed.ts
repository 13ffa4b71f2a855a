import { encode } from "shared/Codec";
import { distanceToPlot } from "shared/Config/Layout";
import { Replication } from "shared/Config/Shop";
import { type PlotUpdate, updatesCodec } from "shared/PlotState";
import { every } from "shared/Ticks";
import { isListening, sendTo } from "./Outbox";
import { positionOf } from "./Reach";
import { allSessions, type Service, type Session } from "./Sessions";
import { allShops, type Shop, shopOf } from "./Shops";

/** For each client, the count of each shop's events that it has. Remotes are reliable and ordered, so sent is known. */
const eventsKnown = new Map<Session, Map<Shop, number>>();

function catchUp({ plotId, state, log, eventCount }: Shop, known: number | undefined): PlotUpdate {
	if (known === undefined || eventCount - known > log.size()) return { plotId, snapshot: state, events: [] };
	return { plotId, events: log.move(log.size() - (eventCount - known), log.size() - 1, 0, []) };
}

function feed(session: Session): void {
	const known = eventsKnown.get(session);
	if (!known || !isListening(session.player)) return;
	const own = shopOf(session);
	const updates: PlotUpdate[] = [];
	let snapshots = 0;
	let position: Vector3 | undefined;

	for (const shop of allShops()) {
		if ((known.get(shop) ?? (shop === own ? -1 : 0)) === shop.eventCount) continue;
		if (shop !== own) {
			position ??= positionOf(session.player);
			if (!position || distanceToPlot(position, shop.plotId) > Replication.range) continue;
		}
		const update = catchUp(shop, known.get(shop));
		if (update.snapshot && shop !== own && ++snapshots > Replication.snapshotsPerTick) continue;
		updates.push(update);
		known.set(shop, shop.eventCount);
	}
	if (!updates.isEmpty()) sendTo(session.player, "PlotState", encode(updatesCodec, updates));
}

/** Tells each client what happened in its own shop and in those near it, in one packet a tick. */
export const ShopFeed: Service = {
	start: () => {
		for (const shift of $range(0, Replication.shifts - 1)) {
			every("ShopFeed", Replication.tickSec, () => {
				for (const session of allSessions())
					if (session.live.plotId % Replication.shifts === shift) feed(session);
			});
		}
	},
	onJoin: (session) => {
		eventsKnown.set(session, new Map());
	},
	onLeave: (session) => {
		eventsKnown.delete(session);
	},
};
