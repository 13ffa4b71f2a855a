import type { Moments } from "test/support/moments";
import { openPhone } from "test/support/playing";
import { saveAt } from "test/support/samples";
import { waitForSession } from "test/support/saves";
import { tour } from "test/support/tour";
import { thrivingSave, veteranSave } from "test/support/veterans";

const DEVICES = ["android", "laptop"] as const;

export const moments: Moments = {
	phone: {
		devices: DEVICES,
		play: (stage) => {
			const client = stage.join(thrivingSave(stage.world));
			const show = tour(stage, client);
			stage.world.wait(20);
			show("hud");
			openPhone(client);
			show("home");
			show("orders", "App.orders");
			show("build", "Back", "App.build");
			show("staff", "Back", "App.staff");
			stage.world.waitUntil(() => client.findGui("Rush"), "an employee to be at work", 90);
			show("rush", "Rush");
			show("names", "No", "Rename");
			show("album", "Back", "Back", "App.album");
			show("case", "Case.13");
			show("settings", "Back", "Back", "App.settings");
			show("decor", "Back", "App.decor");
			show("preview", "Slot.sofa", "Next");
			show("confirm", "Next", "Choose");
		},
	},
	newPhone: {
		play: (stage) => {
			const client = stage.join(veteranSave(1));
			const session = waitForSession(client);
			stage.server.run(() => session.setLive("isSaving", false));
			tour(stage, client)("notSaving");
			openPhone(client);
			stage.snap(client, "locked");
		},
	},
	emptyPhone: {
		play: (stage) => {
			const client = stage.join(saveAt(3));
			const show = tour(stage, client);
			openPhone(client);
			show("orders", "App.orders");
			show("staff", "Back", "App.staff");
			show("album", "Back", "App.album");
			show("refusal", "Back", "App.build", "Build.patternShelf");
		},
	},
};
