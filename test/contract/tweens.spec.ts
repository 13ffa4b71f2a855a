import { TweenService } from "@rbxts/services";
import { make } from "test/support/make";

const { Linear, Quad } = Enum.EasingStyle;
const { In, Out } = Enum.EasingDirection;

export = () => {
	it("eases from 0 to 1 in every style", () => {
		for (const style of Enum.EasingStyle.GetEnumItems()) {
			expect(TweenService.GetValue(0, style, In)).to.be.near(0, 0.01);
			expect(TweenService.GetValue(1, style, Out)).to.be.near(1, 0.01);
		}
		expect(TweenService.GetValue(0.5, Quad, Out)).to.be.near(0.75, 1e-4);
	});

	it("passes through the values between, and ends on its goal", () => {
		const holder = make("NumberValue", {});
		const tween = TweenService.Create(holder, new TweenInfo(0.6, Linear), { Value: 10 });
		tween.Play();
		task.wait(0.3);
		expect(holder.Value).to.be.near(5, 2);
		expect(tween.Completed.Wait()[0]).to.equal(Enum.PlaybackState.Completed);
		expect(holder.Value).to.equal(10);
	});

	it("comes back to its start when it reverses", () => {
		const holder = make("NumberValue", { Value: 3 });
		const tween = TweenService.Create(holder, new TweenInfo(0.1, Linear, Out, 1, true), { Value: 10 });
		tween.Play();
		tween.Completed.Wait();
		expect(holder.Value).to.equal(3);
	});

	it("is cancelled by a later tween of the same property", () => {
		const holder = make("NumberValue", {});
		const first = TweenService.Create(holder, new TweenInfo(5), { Value: 10 });
		first.Play();
		TweenService.Create(holder, new TweenInfo(0.1), { Value: -1 }).Play();
		task.wait(0.3);
		expect(first.PlaybackState).to.equal(Enum.PlaybackState.Cancelled);
		expect(holder.Value).to.equal(-1);
	});

	it("refuses a goal of the wrong type", () => {
		const goal = { Value: Vector3.one } as never;
		expect(() => TweenService.Create(make("NumberValue", {}), new TweenInfo(), goal)).to.throw();
	});
};
