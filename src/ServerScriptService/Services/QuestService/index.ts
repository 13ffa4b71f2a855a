import { Events } from "server/Core/Events";
import type { Service } from "server/Core/Sessions";

export const QuestService: Service = {
	start: () => {
		Events.orderPaid.Connect((session, { outcome }) => {
			const { stats } = session.data;
			session.set("stats", {
				...stats,
				casesCrafted: stats.casesCrafted + 1,
				thievesCaught: stats.thievesCaught + (outcome === "thiefCaught" ? 1 : 0),
			});
		});
	},
};
