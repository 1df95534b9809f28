//! The graphics device, with OpenGL for a Linux machine that has no Vulkan.

use std::sync::Arc;

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;

/// Takes the place of Bevy's [`RenderPlugin`].
pub(crate) struct GraphicsPlugin;

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let display =
            app.world().get_resource::<DisplayHandleWrapper>().map(|display| display.0.clone());
        let fallback =
            display.filter(|_| cfg!(target_os = "linux") && !has_vulkan()).and_then(open_gl);
        app.add_plugins(RenderPlugin {
            render_creation: fallback.unwrap_or_default(),
            ..default()
        });
    }
}

fn has_vulkan() -> bool {
    let backends =
        wgpu::Backends::from_env().unwrap_or(wgpu::Backends::VULKAN) & wgpu::Backends::VULKAN;
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    });
    block_on(instance.request_adapter(&default())).is_ok()
}

/// OpenGL can draw in a window only if it is given the display, which Bevy 0.19 does not do.
fn open_gl(display: winit::event_loop::OwnedDisplayHandle) -> Option<RenderCreation> {
    let with_display = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display));
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends: wgpu::Backends::GL,
        ..with_display
    });
    let adapter = block_on(instance.request_adapter(&default())).ok()?;
    let wanted = wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&wanted)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
