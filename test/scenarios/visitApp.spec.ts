import { type Client, type JoinOptions, peopleOf, type Server, teleportsOf } from "test/engine";
import { putSave, waitForSession } from "test/support/saves";
import { scenario } from "test/support/scenario";
import { veteranSave } from "test/support/veterans";

function joinAsVeteran(server: Server, name: string, options?: JoinOptions): Client {
	putSave(server.world, name, veteranSave(2));
	const client = server.join({ name, frameRate: 20, ...options });
	waitForSession(client);
	server.world.wait(2);
	return client;
}

function inVisitApp(client: Client, ...buttons: string[]): void {
	if (client.input() === "gamepad") client.press("ButtonY");
	else client.tap("Phone");
	for (const button of ["App.visit", ...buttons]) client.tap(button);
}

export = () => {
	it("takes a phone player to a neighbour, who hears of the like, and home again", () =>
		scenario((world) => {
			const server = world.startServer();
			const [ben, ana] = [joinAsVeteran(server, "Ben"), joinAsVeteran(server, "Ana", { device: "small" })];
			const start = ana.position();
			inVisitApp(ana, "Visit.1");
			ana.tap("LikeShop");
			ben.waitForText("Ana likes Ben's shop");
			ana.waitForText("Liked");
			ana.tap("LikeShop");
			ana.waitForText("Come back tomorrow");
			expect(waitForSession(ben).data.shopLikes).to.equal(1);

			ana.tap("GoHome");
			world.wait(2);
			expect(ana.position().sub(start).Magnitude < 2).to.equal(true);
			expect(ana.findGui("GoHome")).never.to.be.ok();
		}));

	it("lets a gamepad visit and like", () =>
		scenario((world) => {
			const server = world.startServer();
			const [ben, ana] = [joinAsVeteran(server, "Ben"), joinAsVeteran(server, "Ana", { device: "console" })];
			inVisitApp(ana, "Visit.1");
			world.wait(1);
			inVisitApp(ana, "Like.1");
			ben.waitForText("Ana likes Ben's shop");
		}));

	it("shows Roblox's invite prompt, or says that it cannot", () =>
		scenario((world) => {
			const ana = joinAsVeteran(world.startServer(), "Ana");
			inVisitApp(ana, "Invite");
			world.wait(1);
			peopleOf(world).cannotInvite.add("Ana");
			ana.tap("Invite");
			ana.waitForText("can't send invites");
			expect(peopleOf(world).invitePrompts.join()).to.equal("Ana");
		}));

	it("shows a town's code to its founder, and brings a friend who types it", () =>
		scenario((world) => {
			const server = world.startServer();
			const ben = joinAsVeteran(server, "Ben");
			inVisitApp(joinAsVeteran(server, "Ana"), "OpenTown");
			const ana = world.waitUntil(() => teleportsOf(world).arrivals.get("Ana"), "Ana's teleport");
			world.wait(5);
			inVisitApp(ana, "Invite");
			const code = ana.texts().mapFiltered((text) => text.match("^Code: (.+)")[0])[0] as string;

			inVisitApp(ben, "EnterCode", "Submit");
			ben.waitForText("No town has that code");
			ben.tap("Code");
			ben.write(code.lower());
			ben.tap("Submit");
			ben.waitForText("On your way");
			expect(world.waitUntil(() => teleportsOf(world).arrivals.get("Ben")).server).to.equal(ana.server);
		}));
};
