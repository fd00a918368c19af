// Drives the game through the page, and waits on its report instead of on time.

import { test as base, expect, type Page } from "@playwright/test";
import type { Control, Place, Report } from "../src/api.ts";

export const LEVEL_ONE = "kruskal-5x4-d60-s2137";

/** A step is shorter than a room is wide, so that steering cannot overshoot a junction. */
const STEP_MS = 200;
const MAX_STEPS_PER_CELL = 40;

/** Holds a movement input, as a unit vector (right, forward). Zero releases it. */
export type Steer = (right: number, forward: number) => Promise<void>;

/** Runs in the page. It stops the clock and the frames, and returns a function that runs one frame. */
function takeOverFrames(durationMs: number): () => Promise<void> {
  const requestRealFrame = window.requestAnimationFrame.bind(window);
  let time = performance.now();
  let pendingFrame: FrameRequestCallback | undefined;
  performance.now = () => time;
  window.requestAnimationFrame = (callback) => {
    pendingFrame = callback;
    return 0;
  };
  return async () => {
    await new Promise(requestRealFrame);
    time += durationMs;
    pendingFrame?.(time);
  };
}

export class Game {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  /** Loads `address`, which is relative to the site, and waits for its maze. */
  async open(address: string): Promise<void> {
    await this.page.goto(address);
    await this.waitForMaze();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.waitForMaze();
  }

  getReport(): Promise<Report> {
    return this.page.evaluate(() => window.weaveMaze.getReport());
  }

  /** Makes assertions on one field of the report, which are retried until they pass. */
  expectReport<Key extends keyof Report>(key: Key) {
    return expect.poll(async () => (await this.getReport())[key]);
  }

  /** The center of the control whose label matches `label`, once it has stopped moving. */
  async findControl(label: RegExp): Promise<{ x: number; y: number }> {
    let previous: Control | undefined;
    for (;;) {
      const controls = await this.page.evaluate(() => window.weaveMaze.getControls());
      const control = controls.find((control) => label.test(control.label));
      if (control && JSON.stringify(control) === JSON.stringify(previous)) {
        return { x: control.x + control.width / 2, y: control.y + control.height / 2 };
      }
      previous = control;
      await this.waitForFrames(2);
    }
  }

  /** Clicks a control, first scrolling the panel down to it. */
  async clickControl(label: RegExp): Promise<void> {
    let { x, y } = await this.findControl(label);
    const height = this.page.viewportSize()?.height ?? 0;
    while (y > height - 10) {
      await this.page.mouse.move(x, height - 100);
      await this.page.mouse.wheel(0, y - height + 100);
      await this.waitForFrames(2);
      ({ x, y } = await this.findControl(label));
    }
    await this.page.mouse.move(x, y);
    await this.waitForFrames(2);
    await this.page.mouse.click(x, y);
  }

  /** Holds `key` across a frame. */
  async pressKey(key: string): Promise<void> {
    await this.page.keyboard.down(key);
    await this.waitForFrames(2);
    await this.page.keyboard.up(key);
  }

  async waitForFrames(count: number): Promise<void> {
    const target = (await this.getReport()).frames + count;
    // It polls on a timer. Waking the game in every animation frame would postpone its own.
    await this.page.waitForFunction(
      (target) => {
        // It also keeps the game from idling.
        window.weaveMaze.getControls();
        return window.weaveMaze.getReport().frames >= target;
      },
      target,
      { polling: 50 },
    );
  }

  async getSolution(code: string): Promise<Place[]> {
    const maze = await this.page.evaluate(
      (code) => window.weaveMaze.describeMaze(code, true),
      code,
    );
    return maze.solution ?? [];
  }

  /**
   * Walks through `places` in frames of a fixed duration, so that the walk does not depend on the
   * speed of the machine. Afterward no frame runs until the page is reloaded.
   */
  async walk(places: Place[], steer: Steer): Promise<void> {
    const stepper = await this.page.evaluateHandle(takeOverFrames, STEP_MS);
    const runFrame = () => stepper.evaluate((runFrame) => runFrame());
    for (const [x, y] of places) {
      for (let step = 0; ; step++) {
        const { pose, reached_goal } = await this.getReport();
        if (!pose || step === MAX_STEPS_PER_CELL) {
          throw new Error(`did not reach cell (${x}, ${y}); the pose is ${JSON.stringify(pose)}`);
        }
        const [east, south] = [x - pose.position[0], y - pose.position[1]];
        const distance = Math.hypot(east, south);
        if (distance < 0.12 || reached_goal) {
          break;
        }
        const [forwardEast, forwardSouth] = pose.forward;
        await steer(
          (south * forwardEast - east * forwardSouth) / distance,
          (east * forwardEast + south * forwardSouth) / distance,
        );
        await runFrame();
      }
    }
    await steer(0, 0);
    await runFrame();
  }

  /** Steers with W, A, S and D. */
  steerWithKeys(): Steer {
    const { keyboard } = this.page;
    const held = new Set<string>();
    return async (right, forward) => {
      const inputs = { KeyW: forward, KeyS: -forward, KeyD: right, KeyA: -right };
      for (const [key, input] of Object.entries(inputs)) {
        if (input > 0.38 && !held.has(key)) {
          held.add(key);
          await keyboard.down(key);
        } else if (input <= 0.38 && held.delete(key)) {
          await keyboard.up(key);
        }
      }
    };
  }

  /** Steers with one finger on the on-screen stick. */
  async steerWithTouch(): Promise<Steer> {
    const session = await this.page.context().newCDPSession(this.page);
    const [center, radius] = [{ x: 95, y: 600 }, 50];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [center] });
    return async (right, forward) => {
      const finger = { x: center.x + right * radius, y: center.y - forward * radius };
      await session.send(
        "Input.dispatchTouchEvent",
        right === 0 && forward === 0
          ? { type: "touchEnd", touchPoints: [] }
          : { type: "touchMove", touchPoints: [finger] },
      );
    };
  }

  private async waitForMaze(): Promise<void> {
    await expect(this.page.locator("#progress")).toBeHidden();
    await expect(this.page.getByRole("alert")).toHaveText([], { timeout: 1000 });
    // The shortcuts are bound in the frames after the first.
    await this.expectReport("frames").toBeGreaterThan(2);
  }
}

/** Provides `game`, and fails a test in which the page logs an error or throws. */
export const test = base.extend<{ game: Game }>({
  game: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await use(new Game(page));
    expect(errors).toEqual([]);
  },
});
