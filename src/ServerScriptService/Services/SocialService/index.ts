import { Events } from "server/Core/Events";
import { announce } from "server/Core/Feed";
import { acceptLikes } from "server/Core/Likes";
import { handle } from "server/Core/Net";
import { allSessions, type Service } from "server/Core/Sessions";
import { PrivateTowns, Social } from "shared/Config/Social";
import { every } from "shared/Ticks";
import { askAboutTies, joinBonus, leaveBonus, refreshBonuses } from "./bonus";
import { likeShop, showLikes } from "./likes";
import { renewOwnCode, showTownCode } from "./ownTown";
import { addLeaderstats, reportAchievements } from "./standing";
import { forgetTrip, joinTown, openTown, watchTeleports } from "./travel";
import { noteVisits, visit } from "./visits";

export const SocialService: Service = {
	start: () => {
		handle("Visit", visit);
		handle("OpenTown", openTown);
		handle("JoinTown", joinTown);
		acceptLikes("shop", likeShop);
		reportAchievements();
		watchTeleports();
		Events.passesChanged.Connect(refreshBonuses);
		every("Visits", Social.visitCheckSec, noteVisits);
		every("TownCode", PrivateTowns.renewSec, renewOwnCode);
		every("SocialTies", Social.recheckSec, () => {
			for (const session of allSessions()) {
				askAboutTies(session);
				showTownCode(session);
			}
		});
	},

	onJoin: (session) => {
		addLeaderstats(session);
		showLikes(session);
		joinBonus(session);
		showTownCode(session);
		announce({ kind: "opened", name: session.player.DisplayName }, session);
	},

	onLeave: (session) => {
		leaveBonus(session);
		forgetTrip(session);
	},
};
