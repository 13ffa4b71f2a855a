import { World } from "test/engine";
import { globalsOf } from "test/engine/scripts/globals";
import { scenario } from "test/support/scenario";

const BARE = { runScripts: false };

export = () => {
	it("gives a name the same user id on every server, and negative ids in Studio", () => {
		const world = new World(BARE);
		const ana = world.startServer().join({ name: "Ana" });
		expect(world.startServer().join({ name: "Ana" }).userId).to.equal(ana.userId);
		expect(ana.server.join().userId).never.to.equal(ana.userId);
		expect(new World({ ...BARE, studio: { apiAccess: false } }).startServer().join().userId).to.equal(-1);
	});

	it("tells the server and the other players of a kick", () =>
		scenario((world) => {
			const server = world.startServer();
			const [ana, ben] = [server.join({ name: "Ana" }), server.join({ name: "Ben" })];
			const heard = new Array<string>();
			for (const peer of [server, ben]) {
				peer.get<Players>("Players").PlayerRemoving.Connect((player) => heard.push(player.Name));
			}
			ana.serverPlayer.Kick("Bye");
			world.wait(1);
			expect(heard.join()).to.equal("Ana, Ana");
			expect(ana.kickMessage()).to.equal("Bye");
			expect(ana.isRunning()).to.equal(false);
		}, BARE));

	it("runs BindToClose callbacks side by side, for 30 s at most", () =>
		scenario((world) => {
			const closeIn = (...durations: Array<number>) => {
				const server = world.startServer();
				for (const seconds of durations) server.game.BindToClose(() => server.context.sleep(seconds));
				return server.shutdown();
			};
			expect(closeIn(2, 3)).to.be.near(3, 0.1);
			world.log.expect("BindToClose did not finish");
			expect(closeIn(60)).to.be.near(30, 0.1);
		}, BARE));

	it("runs nothing more on a server that has crashed", () =>
		scenario((world) => {
			const server = world.startServer();
			server.join();
			let calls = 0;
			const count = () => (calls += 1);
			server.game.BindToClose(count);
			server.get<Players>("Players").PlayerRemoving.Connect(count);
			server.context.after(1, count);
			server.crash();
			world.wait(5);
			expect(calls).to.equal(0);
		}, BARE));

	it("gives each client its own frame rate", () =>
		scenario((world) => {
			const client = world.startServer().join({ frameRate: 15 });
			let frames = 0;
			client.game.GetService("RunService").PreRender.Connect(() => (frames += 1));
			world.wait(2.01);
			expect(frames).to.equal(30);
		}, BARE));

	it("draws the same chances from the same seed", () => {
		const draw = (seed: number) => {
			const server = new World({ ...BARE, seed }).startServer();
			const random = new (globalsOf(server.context).Random as RandomConstructor)();
			return `${random.NextNumber()} ${math.random()} ${server.game.GetService("HttpService").GenerateGUID()}`;
		};
		expect(draw(7)).to.equal(draw(7));
		expect(draw(7)).never.to.equal(draw(8));
	});

	it("fails a scenario on an uncaught error, an endless wait, or a problem that never came", () => {
		const failing = (play: (world: World) => void) => () => scenario(play, BARE);
		const inServer = (work: (game: DataModel) => void) =>
			failing((world) => {
				const server = world.startServer();
				server.context.after(0, () => work(server.game));
				world.wait(6);
			});
		expect(inServer(() => error("boom"))).to.throw("boom");
		expect(inServer((place) => place.WaitForChild("Nothing"))).to.throw("Infinite yield");
		expect(failing((world) => world.log.expect("boom"))).to.throw("none came");
	});

	it("fires a signal at once where the place says Immediate", () =>
		scenario(
			(world) => {
				const folder = world.startServer().create("Folder", "Old");
				let changed: unknown;
				folder.AttributeChanged.Connect((name) => (changed = name));
				folder.SetAttribute("Size", 1);
				expect(changed).to.equal("Size");
			},
			{ ...BARE, signals: "Immediate" },
		));
};
