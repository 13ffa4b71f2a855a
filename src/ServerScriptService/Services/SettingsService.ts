import { handle } from "server/Core/Net";
import type { Service } from "server/Core/Sessions";

export const SettingsService: Service = {
	start: () => {
		handle("SetSettings", (session, { music, effects, haptics, graphics, language }) => {
			session.set("settings", { music, effects, haptics, graphics, language });
			return undefined;
		});
		handle("SeeTip", (session, tip) => {
			session.set("seenTips", { ...session.data.seenTips, [tip]: true });
			return undefined;
		});
	},
};
